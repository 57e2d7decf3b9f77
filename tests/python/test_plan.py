from decimal import Decimal
from pathlib import Path

import pandas as pd
import pytest

import dlx

WARD = Path(__file__).parents[2] / "apps/examples/plans/ward"
PEOPLE, SHIFTS, AWAY = (pd.read_csv(WARD / f"{name}.csv") for name in ("people", "shifts", "away"))
RULES = WARD / "rules.txt"


def test_the_ward_has_the_plan_that_the_program_finds():
    plan = dlx.plan([PEOPLE, SHIFTS], RULES, exclude=AWAY)
    assert list(plan.columns) == [*PEOPLE.columns, *SHIFTS.columns]
    assert plan.attrs["cost"] == plan.attrs["bound"] == 78 == plan.cost.sum() + 20
    assert list(plan.attrs["paid"].values()) == [20]
    assert dlx.broken_rules(plan, [PEOPLE, SHIFTS], RULES, exclude=AWAY) == []
    broken = dlx.broken_rules(plan[1:], [PEOPLE, SHIFTS], RULES)
    assert broken[0].startswith("rules:1: each day, shift: count = needed: day=")
    again = dlx.plan([PEOPLE, SHIFTS], RULES, near=plan)
    assert again.equals(plan)
    kept = dlx.plan([PEOPLE, SHIFTS], RULES, keep=pd.DataFrame({"person": ["Bo"], "day": ["Wed"]}))
    assert "Wed" in set(kept.day[kept.person == "Bo"])


def test_cells_keep_their_types_and_a_named_index_is_a_column():
    days = pd.DataFrame(
        {"day": pd.to_datetime(["2027-03-01", "2027-03-02", "2027-03-04"]), "gain": [0.1, 0.2, 0.7]}
    )
    people = pd.DataFrame({"note": [None, "a\nb"]}, index=pd.Index(["Ada", "Bo"], name="person"))
    plan = dlx.plan(
        [people, days], ["each person in any 2 days: count <= 1"], cost="gain", maximize=True
    )
    assert plan.attrs["cost"] == Decimal("1.8")
    assert list(plan.person) == ["Ada", "Ada", "Bo", "Bo"]
    assert plan.day.dtype == days.day.dtype
    assert list(dlx.plan(days, "count = 1", cost="gain").index) == [0]


def test_a_conflict_and_a_slip_are_told_in_the_words_of_the_rules():
    with pytest.raises(dlx.NoPlan, match="each day: count = 11") as caught:
        dlx.plan([PEOPLE, SHIFTS], "each day: count = 11")
    assert len(caught.value.conflict) == 2
    with pytest.raises(ValueError, match=r"rules:1: no column is named 'dya'; did you mean 'day'"):
        dlx.plan([PEOPLE, SHIFTS], "each dya: count = 1")
    with pytest.raises(TypeError, match="pandas frame"):
        dlx.plan("people.csv", "count = 1")
    with pytest.raises(ValueError, match="no table"):
        dlx.plan([], "count = 1")
