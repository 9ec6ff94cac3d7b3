"""The chart that people ask for is computed, though bots start from a stored one."""

import json

from bots.analysis.blackjack import chart
from tui.cli.commands.odds.blackjack import _chart


def test_the_printed_chart_is_worked_out_from_the_rules(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(chart, "USUAL_CHART", tmp_path / "missing.json")
    monkeypatch.setattr(chart, "ROWS", [("hard", 11)])
    chart.chart_for.cache_clear()
    _chart(chart.USUAL_RULES, as_json=True)
    assert json.loads(capsys.readouterr().out)["hard"]["11"] == dict.fromkeys("23456789T", "Dh") | {"A": "H"}
