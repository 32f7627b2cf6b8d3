/**
 * Makes one deliberate act one move. A move redraws the board, so the rest of a
 * held key or a double click would land on the next question.
 *
 * @module
 */

/** A browser counts clicks up to 500 ms apart as one, but people mean those. */
const DOUBLE_CLICK_MILLISECONDS = 300;

export function keepDeliberate(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLInputElement;
    if (event.key !== "Enter") return;
    // On a tick box, Enter would send the form.
    if (event.repeat || target.type === "checkbox") event.preventDefault();
    if (!event.repeat && target.type === "checkbox") target.click();
  });

  // The page may have scrolled, so the second click can land anywhere.
  let pressedAt = -Infinity;
  let isEcho = false;
  // Nobody answers a board within half that time of its being drawn, however late.
  new MutationObserver(() => {
    pressedAt = Math.max(
      pressedAt,
      performance.now() - DOUBLE_CLICK_MILLISECONDS / 2,
    );
  }).observe(root.querySelector(".board")!, { childList: true });
  addEventListener("mousedown", (event) => {
    const target = event.target as Element;
    isEcho = event.detail > 1 &&
      event.timeStamp - pressedAt < DOUBLE_CLICK_MILLISECONDS;
    const isMove = root.contains(target) && target.closest("button, tr, .dice");
    if (isEcho || isMove) pressedAt = event.timeStamp;
    if (isEcho) event.preventDefault();
  }, { capture: true });
  addEventListener("click", (event) => {
    if (!isEcho || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
