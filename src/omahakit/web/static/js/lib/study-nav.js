/** Make the study pages' links keep to the game in view. @param {string} game */
export function linkTo(game) {
  for (const link of document.querySelectorAll(".study-nav a"))
    link.setAttribute("href", link.getAttribute("data-path") + game);
}
