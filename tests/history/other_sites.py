"""One made-up hand in each site's words.

Ann has the button and Zoë the small blind. Ann raises, Zoë folds and Ben Lee calls. On the flop Ben
Lee calls all-in for 40, so that 5 of Ann's raise is not called, and he wins 80.50 less 3 of rake.
"""

import json

WINAMAX = """\
Winamax Poker - CashGame - HandId: #71-8-1710018300 - Omaha pot limit (0.50€/1€) - \
2024/03/09 21:05:00 UTC
Table: 'Vega' 6-max (real money) Seat #5 is the button
Seat 1: Zoë (100€)
Seat 2: Ben Lee (40€)
Seat 3: Ben (20€)
Seat 5: Ann (1200€)
*** ANTE/BLINDS ***
Zoë posts small blind 0.50€
Ben Lee posts big blind 1€
Dealt to Ann [As Ad Js 9d]
*** PRE-FLOP ***
Ann raises 2.50€ to 3.50€
Zoë folds
Ben Lee calls 2.50€
*** FLOP *** [Kh 9s 4c]
Ben Lee checks
Ann bets 5€
Ben Lee raises 15€ to 20€
Ann raises 21.50€ to 41.50€
Ben Lee calls 16.50€ and is all-in
*** TURN *** [Kh 9s 4c][2d]
*** RIVER *** [Kh 9s 4c 2d][7h]
*** SHOW DOWN ***
Ben Lee shows [Ks Kd Jc Tc] (Trips of Kings)
Ann shows [As Ad Js 9d] (One pair : Aces)
Ann collected 5€ from side pot 1
Ben Lee collected 77.50€ from main pot
*** SUMMARY ***
Total pot 82.50€ | Rake 3€
Board: [Kh 9s 4c 2d 7h]
Seat 2: Ben Lee (big blind) showed [Ks Kd Jc Tc] and won 77.50€ with Trips of Kings
Seat 5: Ann (button) showed [As Ad Js 9d] and won 5€ with One pair : Aces
"""

WPN = """\
Hand #718 - Omaha(Pot Limit) - $0.50/$1.00 - 2024/03/09 21:05:00 UTC
Vega 6-max Seat #5 is the button
Seat 1: Zoë ($100.00)
Seat 2: Ben Lee ($40.00)
Seat 3: Ben ($20.00) is sitting out
Seat 5: Ann ($1200.00)
Zoë posts the small blind $0.50
Ben Lee posts the big blind $1.00
*** HOLE CARDS ***
Dealt to Ann [As Ad Js 9d]
Ann raises $3.50 to $3.50
Zoë folds
Ben Lee calls $2.50
*** FLOP *** [Kh 9s 4c]
Main pot $7.13 | Rake $0.37
Ben Lee checks
Ann bets $5.00
Ben Lee raises $20.00 to $20.00
Ann raises $36.50 to $41.50
Ben Lee calls $16.50 and is all-in
Uncalled bet ($5.00) returned to Ann
*** TURN *** [Kh 9s 4c] [2d]
*** RIVER *** [Kh 9s 4c 2d] [7h]
*** SHOW DOWN ***
Ben Lee shows [Ks Kd Jc Tc] (three of a kind, Set of Kings [Ks Kh Kd 9s 7h])
Ann shows [As Ad Js 9d] (a pair of Aces [As Ad Kh 9s 7h])
Ben Lee collected $77.50 from main pot
*** SUMMARY ***
Total pot $77.50 | Rake $2.76 | JP Fee $0.24
Board [Kh 9s 4c 2d 7h]
Seat 1: Zoë (small blind) folded on the Pre-Flop
Seat 2: Ben Lee (big blind) showed [Ks Kd Jc Tc] and won $77.50 with three of a kind
"""

PACIFIC = """\
#Game No : 718
***** 888poker Hand History for Game 718 *****
$0.50/$1 Blinds Pot Limit Omaha - *** 09 03 2024 21:05:00
Table Vega 6 Max (Real Money)
Seat 5 is the button
Total number of players : 4
Seat 1: Zoë ( $100 )
Seat 2: Ben Lee ( $40 )
Seat 3: Ben ( $20 )
Seat 5: Ann ( $1,200 )
Zoë posts small blind [$0.50]
Ben Lee posts big blind [$1]
Ben folds
** Dealing down cards **
Dealt to Ann [ As, Ad, Js, 9d ]
Ann raises [$3.50]
Zoë folds
Ben Lee calls [$2.50]
** Dealing flop ** [ Kh, 9s, 4c ]
Ben Lee checks
Ann bets [$5]
Ben Lee raises [$20]
Ann raises [$36.50]
Ben Lee calls [$16.50]
** Dealing turn ** [ 2d ]
** Dealing river ** [ 7h ]
** Summary **
Ben Lee shows [ Ks, Kd, Jc, Tc ]
Ann shows [ As, Ad, Js, 9d ]
Ben Lee collected [ $77.50 ]
"""

OLD_PARTY = """\
Game #718 starts.

#Game No : 718
***** Hand History for Game 718 *****
$100 USD PL Omaha - Saturday, March 09, 22:05:00 CET 2024
Table Vega (Real Money)
Seat 5 is the button
Total number of players : 4/6
Seat 5: Ann ( $1,200 USD )
Seat 1: Zoë ( $100 USD )
Seat 3: Ben ( $20 USD )
Seat 2: Ben Lee ( $40 USD )
Zoë posts small blind [$0.50 USD].
Ben Lee posts big blind [$1 USD].
** Dealing down cards **
Dealt to Ann [  As Ad Js 9d ]
Ann raises [$3.50 USD]
Zoë: Ann folds
Zoë folds
Ben Lee calls [$2.50 USD]
** Dealing Flop ** [ Kh, 9s, 4c ]
Ben Lee checks
Ann bets [$5 USD]
Ben Lee raises [$20 USD]
Ann raises [$36.50 USD]
Ben Lee is all-In  [$16.50 USD]
** Dealing Turn ** [ 2d ]
** Dealing River ** [ 7h ]
Ben Lee shows [ Ks, Kd, Jc, Tc ]three of a kind, Kings.
Ann shows [ As, Ad, Js, 9d ]a pair of Aces.
Ann wins $5 USD from the side pot 1 with a pair of Aces.
Ben Lee wins $77.50 USD from the main pot with three of a kind, Kings.
"""

PARTY = """\
***** Hand History For Game 718abc *****
0.50/1 Omaha Hi Game Table (PL) - Sat Mar 09 16:05:00 EST 2024
Table Vega (Real Money) -- Seat 5 is the button
Total number of players : 3/6
Seat 1: Player1 ($100)
Seat 2: Player2 ($40)
Seat 5: Hero ($1,200)
Player1 posts small blind (0.50)
Player2 posts big blind (1)
** Dealing down cards **
Dealt to Hero [ As, Ad, Js, 9d ]
Hero raises 3.50 to 3.50
Player1 folds
Player2 calls (2.50)
** Dealing Flop ** :  [ Kh, 9s, 4c ]
Player2 checks
Hero bets (5)
Player2 raises 20 to 20
Hero raises 36.50 to 41.50
Player2 calls (16.50)
Player2 is all-In.
Creating Main Pot with $ 77.50 with Player2, Hero
** Dealing Turn ** :  [ 2d ]
** Dealing River ** :  [ 7h ]
** Summary **
Main Pot: $77.50 Rake: $3.0
Board: [ Kh, 9s, 4c, 2d, 7h ]
Player1 balance $99.50, lost $0.50 (folded)
Player2 balance $77.50, bet $40, collected $77.50, net +$37.50[ Ks, Kd, Jc, Tc ] [ three of a kind ]
Hero balance $1,160, bet $45, collected $5, lost $40[ As, Ad, Js, 9d ] [ a pair of aces ]
"""

IGNITION = """\
Ignition Hand #718 TBL#44 OMAHA Pot Limit - 2024-03-09 21:05:00 UTC
Seat 1: Small Blind ($100 in chips)
Seat 2: Big Blind ($40 in chips)
Seat 5: Dealer [ME] ($1,200 in chips)
Dealer  [ME] : Set dealer [5]
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
Dealer  [ME] : Card dealt to a spot [As Ad Js 9d]
Dealer  [ME] : Raises $3.50 to $3.50
Small Blind : Folds (timeout)
Big Blind : Calls $2.50
Table enter user
*** FLOP *** [Kh 9s 4c]
Big Blind : Checks
Dealer  [ME] : Bets $5
Big Blind : Raises $20 to $20
Dealer  [ME] : Raises $36.50 to $41.50
Big Blind : All-in $16.50
Dealer  [ME] : Return uncalled portion of bet $5
*** TURN *** [Kh 9s 4c] [2d]
*** RIVER *** [Kh 9s 4c 2d] [7h]
Big Blind : Showdown [Ks Kd Kh 9s 7h] (Three of a kind)
Dealer  [ME] : Showdown [As Ad Kh 9s 7h] (One pair)
Big Blind : Hand result $77.50
*** SUMMARY ***
Total Pot($80.50)
Board [Kh 9s 4c 2d 7h]
Seat+1: Small Blind Folded before the FLOP
Seat+2: Big Blind $77.50  with Three of a kind [Ks Kd Jc Tc-Ks Kd Kh 9s 7h]
Seat+5: Dealer lost with One pair [As Ad Js 9d-As Ad Kh 9s 7h]
"""

COINPOKER = """\
CoinPoker Hand #718: PLO 4 (₮0.50/₮1) 2024/03/09 22:05:00 CET
Table 'Vega' 6-max Seat #5 is the button
Seat 1: aaaa1111 (₮100 in chips)
Seat 2: bbbb2222 (₮40 in chips)
Seat 5: Hero (₮1,200 in chips)
SPLASH dropped ₮2
aaaa1111: posts small blind ₮0.50
bbbb2222: posts big blind ₮1
*** HOLE CARDS ***
Dealt to aaaa1111
Dealt to bbbb2222
Dealt to Hero [As Ad Js 9d]
Hero: raises ₮2.50 to ₮3.50
aaaa1111: folds
bbbb2222: calls ₮2.50
*** FLOP *** [Kh 9s 4c]
bbbb2222: checks
Hero: bets ₮5
bbbb2222: raises ₮15 to ₮20
Hero: raises ₮21.50 to ₮41.50
bbbb2222: ALLIN ₮16.50
Hero: RETURN ₮5
*** TURN *** [Kh 9s 4c] [2d]
*** RIVER *** [Kh 9s 4c 2d] [7h]
*** SHOWDOWN ***
bbbb2222: shows [Ks Kd Jc Tc] (Three Of A Kind)
bbbb2222 collected ₮77.50 from pot
Hero: shows [As Ad Js 9d] (One Pair)
*** SUMMARY ***
Total pot ₮82.50 | Rake ₮3
Hand was run once
Board [ Kh 9s 4c 2d 7h ]
Seat 2: bbbb2222 showed [Ks Kd Jc Tc] and won (₮77.50) with Three Of A Kind
"""

IPOKER = """\
<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="5">
 <general>
  <client_version>23.1.1.1</client_version>
  <mode>real</mode>
  <gametype>Omaha PL €0.50/€1</gametype>
  <tablename>Vega</tablename>
  <tablecurrency>EUR</tablecurrency>
  <currency>GBP</currency>
  <nickname>Ann</nickname>
  <tablesize>6</tablesize>
 </general>
 <game gamecode="718">
  <general>
   <startdate>2024-03-09 21:05:00</startdate>
   <players>
    <player seat="1" name="Zoë" chips="€100" dealer="0" win="€0" bet="€0.50"/>
    <player seat="3" name="Ben & Lee" chips="€40" dealer="0" win="€77.50" bet="€40"/>
    <player seat="8" name="Ann" chips="€1,200" dealer="1" win="€0" bet="€45"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Zoë" type="1" sum="€0.50"/>
   <action no="2" player="Ben & Lee" type="2" sum="€1"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Ann">SA DA SJ D9</cards>
   <action no="3" player="Ann" type="23" sum="€3.50"/>
   <cards type="Pocket" player="Zoë">X X X X</cards>
   <action no="4" player="Zoë" type="0" sum="€0"/>
   <cards type="Pocket" player="Ben & Lee">SK DK CJ C10</cards>
   <action no="5" player="Ben & Lee" type="3" sum="€2.50"/>
  </round>
  <round no="2">
   <cards type="Flop">HK S9 C4</cards>
   <action no="7" player="Ann" type="5" sum="€5"/>
   <action no="9" player="Ann" type="23" sum="€41.50"/>
   <action no="6" player="Ben & Lee" type="4" sum="€0"/>
   <action no="8" player="Ben & Lee" type="23" sum="€20"/>
   <action no="10" player="Ben & Lee" type="7" sum="€16.50"/>
  </round>
  <round no="3"><cards type="Turn">D2</cards></round>
  <round no="4"><cards type="River">H7</cards></round>
 </game>
</session>
"""


def _round(number, street, cards, *deeds):
    actions = [
        {"action_number": at, "player_id": player, "action": action}
        | ({"cards": what.split()} if isinstance(what, str) else {"amount": what})
        for at, (player, action, what) in enumerate(deeds, 1)
    ]
    return {"id": number, "street": street, "cards": cards.split() or "", "actions": actions}


_OHH = {
    "spec_version": "1.4.7",
    "site_name": "Somewhere",
    "game_number": "718",
    "start_date_utc": "2024-03-09T21:05:00Z",
    "table_name": "Vega",
    "table_size": 6,
    "game_type": "Omaha",
    "bet_limit": {"bet_type": "PL", "bet_cap": 0},
    "currency": "USD",
    "small_blind_amount": 0.5,
    "big_blind_amount": 1,
    "dealer_seat": 5,
    "hero_player_id": 0,
    "players": [
        {"id": 0, "seat": 5, "name": "Ann", "starting_stack": 1200},
        {"id": 1, "seat": 1, "name": "Zoë", "starting_stack": 100},
        {"id": 2, "seat": 2, "name": "Ben Lee", "starting_stack": 40},
    ],
    "rounds": [
        _round(0, "Preflop", "", (1, "Post SB", 0.5), (2, "Post BB", 1),
               (0, "Dealt Cards", "As Ad Js 9d"), (0, "Raise", 3.5), (1, "Fold", 0),
               (2, "Call", 2.5)),
        _round(1, "Flop", "Kh 9s 4c", (2, "Check", 0), (0, "Bet", 5), (2, "Raise", 20),
               (0, "Raise", 36.5), (2, "Call", 16.5)),
        _round(2, "Turn", "2d"),
        _round(3, "River", "7h", (2, "Shows Cards", "Ks Kd Jc Tc")),
    ],
    "pots": [
        {"number": 0, "amount": 80.5, "rake": 2.5, "jackpot": 0.5,
         "player_wins": [{"player_id": 2, "win_amount": "77.50"}]}
    ],
}  # fmt: skip
OHH = json.dumps({"ohh": _OHH}, indent=1, ensure_ascii=False).replace('"77.50"', "77.50") + "\n"

SAMPLES = {
    "winamax": WINAMAX,
    "wpn": WPN,
    "888": PACIFIC,
    "old party": OLD_PARTY,
    "party": PARTY,
    "ignition": IGNITION,
    "coinpoker": COINPOKER,
    "ipoker": IPOKER,
    "ohh": OHH,
}
