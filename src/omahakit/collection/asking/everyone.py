"""What a collection holds: every player's results, their names, and what was left out."""

from collections import Counter
from datetime import UTC

from omahakit.collection.answers import LeftOut, Name, Overview
from omahakit.collection.asking.amounts import net_and
from omahakit.collection.asking.finding import VALUES, Finder
from omahakit.collection.index.tables import Tables
from omahakit.collection.question import HandSearch
from omahakit.history.stats import PlayerStats, Stats, in_order

# Without a cut-off hand that another file has whole. A short number could be any table's.
LEFT_OUT = """(
    FROM all_left_out WHERE status <> 'unfinished' OR length(number) < 6
        OR number NOT IN (SELECT number FROM all_hands)
)"""


def player_stats(finder: Finder, question: HandSearch) -> Stats:
    """Each player's own seat is put to the filters."""
    finder.people()
    found, tables = finder.find(question, "every"), finder.tables
    rows = tables.rows(
        f"""
        SELECT coalesce(person, name), site, currency, bool_or(hero), count(*), max(places),
            sum(net), sum(expected), 100 * favg(net_bb), avg(vpip::INTEGER),
            avg(preflop_raise::INTEGER), count(won_showdown),
            count(*) FILTER (won_showdown), count(*) FILTER (scoop)
        FROM (SELECT p.*, currency, places {found.sql}) LEFT JOIN joined USING (site, name)
        WHERE name IS NOT NULL GROUP BY ALL
        """,
        found.values,
    )
    players = []
    for name, site, currency, hero, hands, places, net, expected, *others in rows:
        net, expected = net_and(net, places, expected)
        players.append(PlayerStats(name, site, currency, hero, hands, net, expected, *others))
    (hands,) = tables.row(f"SELECT count(DISTINCT h.hand) {found.sql}", found.values)
    left_out = Counter(_counts(tables, "status", LEFT_OUT))
    if games := question.given().get("game"):
        counts = _counts(tables, "game")
        left_out += {"other game": sum(counts.values()) - sum(counts.get(g, 0) for g in games)}
    return Stats(hands, dict(left_out.most_common()), in_order(players))


def names(finder: Finder, search: str, count: int) -> list[Name]:
    finder.people()
    rows = finder.tables.rows(
        f"""
        SELECT site, name, coalesce(person, name), hands, hero
        FROM (
            SELECT site, name, count(*) AS hands, bool_or(hero) AS hero
            FROM all_players WHERE name IS NOT NULL GROUP BY ALL
        )
        LEFT JOIN joined USING (site, name)
        WHERE contains(lower(name), lower($search)) OR contains(lower(person), lower($search))
        ORDER BY hero DESC, hands DESC, name, site LIMIT {count:d}
        """,
        {"search": search},
    )
    return [Name(*row) for row in rows]


def overview(finder: Finder) -> Overview:
    finder.need_notes()
    tables = finder.tables
    hands, *times = tables.row("SELECT count(*), min(time), max(time) FROM all_hands")
    first, last = (time and time.replace(tzinfo=UTC) for time in times)
    return Overview(
        hands,
        tables.row("SELECT count(*) FROM all_players WHERE hero")[0],
        first,
        last,
        sites=_counts(tables, VALUES["site"]),
        games=_counts(tables, "game"),
        stakes=_counts(tables, "stakes"),
        currencies=_counts(tables, "currency"),
        tags=_counts(tables, "tag", "(SELECT unnest(tags) AS tag FROM notes)"),
        left_out=_counts(tables, "status", LEFT_OUT),
    )


def faults(tables: Tables, offset: int, count: int, where: str = "true") -> list[LeftOut]:
    """In the order of import, without repeats and hands of other games."""
    rows = tables.rows(f"""
        SELECT file_name, line, number, status, reason FROM {LEFT_OUT}
        WHERE status NOT IN ('repeated', 'skipped') AND {where}
        ORDER BY hand LIMIT {count:d} OFFSET {offset:d}
    """)
    return [LeftOut(*row) for row in rows]


def _counts(tables: Tables, value: str, source: str = "all_hands") -> dict[str, int]:
    return dict(
        tables.rows(f"SELECT {value}, count(*) FROM {source} h GROUP BY 1 ORDER BY 2 DESC, 1")
    )
