/** Tab and Space are bound to the game, unless the focus is in a field or on a form's button. */
export function bindKeys() {
  addEventListener("keydown", (event) => {
    const typing = document.activeElement.matches("input, select, textarea, form button");
    if (!typing && ["Tab", " "].includes(event.key)) event.preventDefault();
  });
}
