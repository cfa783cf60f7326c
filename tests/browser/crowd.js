// Redraws the felt with its own view blown up to the worst case: long names, big bets, every hand shown.
({ seats, hole, boards, showdown, holding, action, label }) => {
  const felt = document.querySelector("omaha-felt");
  const view = structuredClone(felt.view);
  const cards = ["Th", "Qs", "Td", "Ac", "Ks", "Tc"];
  const model = view.seats.find(Boolean);
  view.seats = Array.from({ length: seats }, (_, seat) => ({
    ...model,
    seat,
    name: "W".repeat(32),
    stack: 88_888_888,
    bet: showdown ? 0 : 888_888,
    won: showdown ? 888_888 : 0,
    action,
    shown: showdown,
    cards: showdown || seat === 0 ? cards.slice(0, hole) : Array(hole).fill("??"),
    holding: hole ? Array(boards).fill(holding.join(" · ")) : [],
  }));
  const win = { pot: 0, board: 0, half: "all", seat: seats >> 1, name: view.seats[seats >> 1].name, amount: 888_888, cards: hole ? cards : [], label, holding: hole ? holding[0] : "" };
  view.hand = {
    number: 1,
    hole_cards: hole,
    street: "River",
    boards: Array(boards).fill(cards.slice(0, 5)),
    pots: Array(seats - 1).fill(888_888),
    pot: 8_888_888,
    over: showdown,
    rabbit: [],
    wins: showdown ? [win] : [],
  };
  view.you.seat = 0;
  view.button = 1;
  view.turn = [];
  felt.view = view;
  // Any seat may have the button.
  for (const dealer of felt.querySelectorAll(".dealer")) dealer.hidden = false;
}
