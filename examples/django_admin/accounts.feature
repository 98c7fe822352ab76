@accounts
Feature: Accounts
  Only staff get in, and they manage the other users.

  Background:
    Given I am on "/admin/"

  @smoke
  Scenario: Log in and out
    When I log in as admin with password {{password}}
    Then I should see "Site administration"
    When I log out
    Then I should see "Logged out"
    But I should not see "Site administration"

  Scenario: A wrong password is refused
    When I log in with:
      | Username | admin       |
      | Password | not-the-one |
    Then I should see "Please enter the correct username and password"
    And the URL should contain "/admin/login/"

  Scenario: Give a user a name and staff status
    Given I am logged in as admin with password {{password}}
    When I click "Users"
    And I edit the user alice
    And I fill in the form with:
      | First name   | Alice   |
      | Last name    | O'Brien |
      | Staff status | yes     |
    And I click "Save and continue editing"
    Then I should see "was changed successfully"
    And the Last name field should be "O'Brien"
    And Staff status should be checked
