"""Small PokerStars and GGPoker hands."""

STARS = """\
PokerStars Hand #101:  Omaha Pot Limit ($0.50/$1.00 USD) - 2024/03/09 21:05:00 CET \
[2024/03/09 15:05:00 ET]
Table 'Vega II' 6-max Seat #5 is the button
Seat 1: Zoë ($100 in chips)
Seat 2: Ben: calls [2] ($40.10 in chips)
Seat 3: Idle ($20 in chips) is sitting out
Seat 5: Cy Young ($1,000 in chips)
Zoë: posts small blind $0.50
Ben: calls [2]: posts big blind $1
*** HOLE CARDS ***
Dealt to Zoë [7c 6c 3d 2h]
Cy Young: raises $2.50 to $3.50
Zoë said, "Cy Young: folds"
Zoë: folds
Ben: calls [2]: calls $2.50
*** FLOP *** [Kh 9s 4c]
Ben: calls [2]: checks
Cy Young: bets $7.50
Ben: calls [2]: raises $22.50 to $30
Cy Young: raises $22.50 to $52.50
Ben: calls [2]: calls $6.60 and is all-in
Uncalled bet ($15.90) returned to Cy Young
*** TURN *** [Kh 9s 4c] [2d]
*** RIVER *** [Kh 9s 4c 2d] [7h]
*** SHOW DOWN ***
Ben: calls [2]: shows [Ks Kd Jc Tc] (three of a kind, Kings)
Cy Young: shows [As Ad Js 9d] (a pair of Aces)
Ben: calls [2] collected $78.70 from pot
*** SUMMARY ***
Total pot $80.70 | Rake $2
Board [Kh 9s 4c 2d 7h]
Seat 1: Zoë (small blind) folded before Flop
"""

GG = """\
Poker Hand #OM202: PLO ($1/$2) - 2024/03/09 21:05:00
Table 'Blue7' 6-max Seat #3 is the button
Seat 1: a1 ($20 in chips)
Seat 2: b2 ($200 in chips)
Seat 3: Hero ($200 in chips)
Cash Drop to Pot : total $10
a1: posts small blind $1
b2: posts big blind $2
Hero: straddle $4
*** HOLE CARDS ***
Dealt to a1
Dealt to b2
Dealt to Hero [As Ad Js 9d]
a1: raises $16 to $20 and is all-in
b2: folds
Hero: calls $16
a1: shows [Ks Kd Jc Tc]
Hero: shows [As Ad Js 9d]
*** FLOP *** [8h 5s 4c]
*** FIRST TURN *** [8h 5s 4c] [2d]
*** FIRST RIVER *** [8h 5s 4c 2d] [2h]
*** SECOND TURN *** [8h 5s 4c] [Kh]
*** SECOND RIVER *** [8h 5s 4c Kh] [Qh]
*** FIRST SHOWDOWN ***
Hero collected $24.5 from pot
*** SECOND SHOWDOWN ***
a1 collected $24.5 from pot
*** SUMMARY ***
Total pot $52 | Rake $2 | Jackpot $1 | Bingo $0
Hand was run two times
FIRST Board [8h 5s 4c 2d 2h]
SECOND Board [Kh Qh]
"""

LIMIT = """\
PokerStars Game #303:  HORSE (Omaha Hi/Lo Limit, $0.50/$1.00) - 2008/05/01 - 10:00:00 (ET)
Table 'Lyra' 8-max Seat #3 is the button
Seat 1: Ann ($20 in chips)
Seat 2: Ben ($20 in chips)
Seat 3: Cy ($20 in chips)
Ann: posts small blind $0.25
Ben: posts big blind $0.50
Cy: posts small & big blinds $0.75
*** HOLE CARDS ***
Cy: checks
Ann: calls $0.25
Ben: checks
*** FLOP *** [8h 5s 4c]
Ann: checks
Ben: checks
Cy: checks
*** TURN *** [8h 5s 4c] [Kh]
Ann: checks
Ben: checks
Cy: checks
*** RIVER *** [8h 5s 4c Kh] [Qd]
Ann: bets $1
Ben: calls $1
Cy: calls $1
*** SHOW DOWN ***
Ann: shows [Ks Kd Jc Tc]
Ben: shows [As 2d Js 9d]
Cy: mucks hand
Ann collected $2.40 from pot
Ben collected $2.35 from pot
*** SUMMARY ***
Total pot $4.75 | Rake $0
Board [8h 5s 4c Kh Qd]
Seat 3: Cy (button) mucked [Qs Qc 9c 9h]
"""


def changed(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def line_of(text, words):
    return next(at for at, line in enumerate(text.splitlines(), 1) if words in line)
