// Where everything lies on the felt, in stage pixels. Every part gets a box of its own.

/**
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 * @typedef {"near" | "left" | "far" | "right"} Side
 * @typedef {object} Place
 * @property {Side} side
 * @property {Box} seat the cards and the name plate
 * @property {Box} front the bet, or the name of a shown hand
 * @property {"start" | "center" | "end"} align where in `front` they go, from top to bottom
 * @typedef {{scale: number, width: number, height: number, cloth: Box, middle: Box, places: Place[]}} Layout
 */

const SEAT = { width: 92, height: 76 };
// The near seat without its cards, and the line below it that names the hand.
const PLATE = 49;
const HOLDING = 31;
const FRONT = { width: 88, height: 26 };
const BET = 22;
// The pot above the boards and the caption below them.
export const MIDDLE_TEXT = 60;
const MAX_SCALE = 1.45;

// For each number of opponents: how many sit along the far edge, then in each row of the sides.
// Upright, the rows are above and below the boards; wide, they are at the ends and the near edge.
const UPRIGHT = ["000", "100", "200", "110", "201", "111", "211", "121", "221", "122"];
const WIDE = ["000", "100", "200", "110", "210", "120", "220", "320", "221", "321"];

/** @param {number} centre @param {number} top @param {{width: number, height: number}} size @returns {Box} */
const box = (centre, top, { width, height }) => ({ left: centre - width / 2, top, width, height });

/** @param {number} x @param {number} top @param {number} width of the front @returns {Place} */
function farPlace(x, top, width) {
  return {
    side: "far",
    seat: box(x, top, SEAT),
    front: box(x, top + SEAT.height + 3, { ...FRONT, width }),
    align: "start",
  };
}

/** @param {number} x @param {number} top @param {"start" | "end"} align @returns {Place} */
function leftPlace(x, top, align) {
  const frontTop = top + (align === "end" ? 40 : 0);
  return {
    side: "left",
    seat: box(x, top, SEAT),
    front: box(x + SEAT.width + 9, frontTop, FRONT),
    align,
  };
}

/** @param {number} x @param {number} bottom @param {number} width @param {number} cards their height @returns {Place} */
function nearPlace(x, bottom, width, cards) {
  const height = cards + PLATE;
  const top = bottom - HOLDING + 2 - height;
  return {
    side: "near",
    seat: box(x, top, { width, height }),
    front: box(x, top - BET - 3, { width: FRONT.width, height: BET }),
    align: "start",
  };
}

/** All places, clockwise from the near one. @param {Place} near @param {Place[]} left from near to far @param {Place[]} far @param {number} width */
function ring(near, left, far, width) {
  /** @param {Box} part */
  const flip = (part) => ({ ...part, left: width - part.left - part.width });
  /** @type {Place[]} */
  const right = left.map((place) => ({
    ...place,
    side: place.side === "left" ? "right" : place.side,
    seat: flip(place.seat),
    front: flip(place.front),
  }));
  return [near, ...left, ...far, ...right.reverse()];
}

/** @param {number} count @param {number} centre @param {number} step */
const spread = (count, centre, step) =>
  Array.from({ length: count }, (_, index) => centre + (index - (count - 1) / 2) * step);

/** @param {number} pixelWidth @param {number} pixelHeight @param {number} others @param {number} cards @param {number} most scale @returns {Layout} */
function upright(pixelWidth, pixelHeight, others, cards, most) {
  const [far, above, below] = [...UPRIGHT[others]].map(Number);
  const row = SEAT.height + 4;
  // The first side row starts beside the far seats, with its bets below theirs.
  const head = above ? SEAT.height + (far > 1 ? 10 : -4) : SEAT.height + FRONT.height + 8;
  const foot = cards + PLATE + HOLDING + BET;
  // When room is short, the near seat's cards move up between the last side row.
  const tuck = below && cards ? 52 : 0;
  const least = head + (above + below) * row + MIDDLE_TEXT + 78 + foot - tuck;
  const scale = Math.min(pixelWidth / 390, pixelHeight / least, most);
  const width = Math.min(pixelWidth / scale, 470);
  const height = Math.min(pixelHeight / scale, 760);

  let spare = height - least;
  const tucked = spare < tuck ? tuck : 0;
  spare -= tuck - tucked;
  const boards = 78 + Math.min(spare / 2, 44);
  const gap = (spare - (boards - 78)) / (above + below + 3);
  const x = SEAT.width / 2 + 4;
  const left = [];
  let y = head + gap;
  for (let index = 0; index < above; index++, y += row + gap) left.unshift(leftPlace(x, y, "end"));
  const middle = box(width / 2, y + gap / 2, { width: width - 12, height: MIDDLE_TEXT + boards });
  y += middle.height + gap * 1.5;
  for (let index = 0; index < below; index++, y += row + gap)
    left.unshift(leftPlace(x, y, "start"));

  const near = nearPlace(width / 2, height, tucked ? width - 2 * SEAT.width - 34 : 340, cards);
  const farPlaces = spread(far, width / 2, 104).map((centre) =>
    farPlace(centre, 6, far > 1 ? FRONT.width : 180),
  );
  const cloth = { left: 14, top: 40, width: width - 28, height: height - 40 - HOLDING - 18 };
  return { scale, width, height, cloth, middle, places: ring(near, left, farPlaces, width) };
}

/** @param {number} pixelWidth @param {number} pixelHeight @param {number} others @param {number} cards @param {number} most scale @returns {Layout} */
function wide(pixelWidth, pixelHeight, others, cards, most) {
  const [far, ends, beside] = [...WIDE[others]].map(Number);
  const scale = Math.min(pixelWidth / 760, pixelHeight / (cards ? 450 : 390), most);
  const width = Math.min(pixelWidth / scale, 880);
  const height = Math.min(pixelHeight / scale, 520);
  const near = nearPlace(width / 2, height, 290, cards);
  const top = SEAT.height + FRONT.height + 10;
  const middle = box(width / 2, top, {
    width: 344,
    height: Math.min(near.front.top - top - 2, 190),
  });
  const cloth = { left: 44, top: 46, width: width - 88, height: height - 46 - HOLDING - 18 };
  const rows = spread(ends, cloth.top + cloth.height / 2 - 52, 140);
  // A felt without cards is lower, and there the second row's bets would meet those of the near edge.
  const left = rows
    .map((y, row) => leftPlace(SEAT.width / 2 + 12, y, row && !cards ? "start" : "end"))
    .reverse();
  if (beside) {
    const x = width / 2 - 200;
    const y = height - HOLDING - SEAT.height - 4;
    left.unshift({
      side: "far",
      seat: box(x, y, SEAT),
      // Clear of the cards even when they are lifted.
      front: box(x + 8, y - 33, FRONT),
      align: "end",
    });
  }
  const farPlaces = spread(far, width / 2, far > 2 ? 180 : 250).map((centre) =>
    farPlace(centre, 6, 160),
  );
  return { scale, width, height, cloth, middle, places: ring(near, left, farPlaces, width) };
}

/**
 * @param {number} width of the element, in pixels @param {number} height
 * @param {number} places how many seats are drawn, the near one included
 * @param {boolean} cardless whether nobody ever holds cards
 * @param {boolean} large whether to fill any size of screen
 */
export function layOut(width, height, places, cardless, large) {
  const arrange = width > height * 1.2 ? wide : upright;
  return arrange(
    width,
    height,
    Math.max(places - 1, 0),
    cardless ? 0 : 78,
    large ? Number.POSITIVE_INFINITY : MAX_SCALE,
  );
}
