/** Make the study pages' links keep to the game in view. @param {URLSearchParams} rules the game and its choices */
export function linkTo(rules) {
  for (const link of document.querySelectorAll(".study-nav a")) {
    const [path, query] = String(link.getAttribute("data-path")).split("?");
    link.setAttribute("href", query ? `${path}?${rules}` : path + rules.get("game"));
  }
}
