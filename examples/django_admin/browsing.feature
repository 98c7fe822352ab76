@browsing
Feature: Finding books

  Background:
    Given I am on "/admin/library/book/"
    And I am logged in as admin with password {{password}}

  @smoke
  Scenario: Search by title
    When I search for "dune"
    Then I should see "2 results"
    And I should see "Dune Messiah"
    But I should not see "Emma"

  Scenario Outline: Filter by status <status>
    When I filter by status <status>
    Then I should see "<shown>"
    But I should not see "<left out>"

    Examples:
      | status    | shown          | left out   |
      | Published | Tehanu         | Persuasion |
      | Archived  | Mansfield Park | Tehanu     |

  Scenario: Turn the page
    When I go to page 2
    Then the URL should contain "p=2"
    And I should not see "Emma"

  Scenario: Open a book
    When I open the first result
    Then the page title should contain "Change book"
    And the Title field should be "Dune"
    And In stock should be checked
