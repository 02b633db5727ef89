from crawler.fetch.site import FAILURE_STREAK
from crawler.outcomes import Outcome
from crawler.run.monitor import Monitor


def test_a_page_that_fails_just_after_an_outage_ends_gets_its_second_chance():
    monitor = Monitor(None, None)

    def second_chances(title, status, under_way=()):
        return monitor.second_chances(Outcome(title, title, status), under_way)

    streak = [f"List {number}" for number in range(FAILURE_STREAK)]
    assert not any(second_chances(title, "failed") for title in streak)
    assert second_chances("First back", "done", under_way=["Straggler"]) == streak
    assert second_chances("Straggler", "failed") == ["Straggler"]
    assert second_chances("Straggler", "failed") == second_chances("Begun later", "failed") == []
