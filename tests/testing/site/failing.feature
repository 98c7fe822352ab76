Feature: Failing

  Scenario: Ambiguous
    When I click Edit
    Then I should see "Editing Bob"

  Scenario: A false claim
    When I log in as ada with password {{password}}
    And I wait 0.3 seconds
    Then Bob's role should be "Owner"

  Scenario: A command after Then
    Then I should see "Bob"
    And I click Delete in Bob's row

  Scenario: An option that is not offered
    When I fill in:
      | Plan | Gold |

  Scenario: No such secret
    When I type {{pin}} into Password

  Scenario: No such page
    Given I am on "/missing"
