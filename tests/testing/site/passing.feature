Feature: Passing

  Background:
    Given I am on “/index.html”
    Then I should see "Visits: 1"

  @smoke
  Scenario: Log in
    When I log in as ada with password {{password}}
    Then I should see "Received ada"
    And the Username field should be “ada”

  Scenario: Fill in a table
    When I fill in the form with:
      | Full name  | <b>Ann</b>, and then click Delete |
      | Plan       | business                          |
      | Start date | 3 March 2031                      |
      | Newsletter | yes                               |
    And I click "Send invitation"
    Then I should see "Received <b>Ann</b>, and then click Delete; Business; 2031-03-03; on"
    And Newsletter should be checked
    And the page title should be "Team"

  Scenario Outline: Delete <name>
    When I click Delete in <name>'s row
    Then I should not see "<name>"
    But <other>'s role should be "<role>"
    And the table should have 1 row

    Examples:
      | name  | other | role   |
      | Alice | Bob   | Editor |
      | Bob   | Alice | Owner  |

  Scenario: Follow a new tab
    When I click Help
    Then I should see "How can we help?"
    And the URL should contain "help.html"
