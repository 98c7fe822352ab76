@editing
Feature: Keeping the catalogue

  Background:
    Given I am on "/admin/"
    And I am logged in as admin with password {{password}}

  @smoke
  Scenario: Add an author
    When I click Add next to Authors
    And I type "Octavia Butler" into the Name field
    And I type "octavia@example.com" into the Email field
    And I click Save
    Then I should see "was added successfully"
    And Octavia Butler's email should be "octavia@example.com"

  Scenario: An author needs a name
    When I add a new author
    And I click Save
    Then I should see "This field is required."

  Scenario: Add a book
    Given I am on "/admin/library/book/add/"
    When I fill in the form with:
      | Title        | Sense and Sensibility |
      | Author       | Jane Austen           |
      | Status       | Published             |
      | Price        | 9.99                  |
      | Release date | 30 October 2011       |
    And I click Save
    And I search for "Sensibility"
    Then the author in the first row should be "Jane Austen"
    And the status in the first row should be "Published"

  Scenario: Change a price in the list
    When I click the Books link
    And I set the price of Emma to 12.50
    And I click Save
    Then I should see "1 book was changed successfully"
    And Emma's price should be "12.50"

  Scenario: Take a book out of stock
    Given I am on "/admin/library/book/"
    When I click "The Dispossessed"
    And I uncheck In stock
    And I click "Save and continue editing"
    Then I should see "was changed successfully"
    And In stock should not be checked

  Scenario: Give a book a genre
    Given I am on "/admin/library/book/6/change/"
    When I select Fantasy in Genres
    And I click "Save and continue editing"
    And I click History
    Then I should see "Changed Genres."

  Scenario: Delete a user
    When I click "Users"
    And I select the row for bob
    And I choose "Delete selected users" from the Action dropdown and click Go
    Then I should see "Are you sure"
    When I click "Yes, I'm sure"
    Then I should see "Successfully deleted 1 user"
    And I should see "carol@example.com"
    But I should not see "bob@example.com"
