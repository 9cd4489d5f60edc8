import { html, whenRestyled } from "./dom.js";

/** Rows kept beyond each edge of the view, so that fast scrolling shows no gap. */
const spareRows = 4;

/**
 * A scrolling list of equally tall rows, of which only those near the view exist. Its cost does not grow with
 * its length.
 * @param {number} height of a row, in pixels
 * @param {(index: number) => {element: HTMLElement, update: () => void}} makeRow
 */
export function rowList(height, makeRow) {
  const sheet = html("div", { class: "sheet" });
  const element = html("div", { class: "rows", style: `--row: ${height}px` }, sheet);
  /** @type {Map<number, ReturnType<typeof makeRow>>} */
  const rows = new Map();
  let count = 0;
  // Kept from the last scroll or resize: asking the element would lay the page out on every frame.
  let top = 0;
  let view = 0;
  /** A row to scroll to, as soon as the list has a size. */
  let wanted = -1;

  function scrollToWanted() {
    if (wanted < 0 || view === 0 || count === 0) return;
    if (wanted * height < top || (wanted + 1) * height > top + view) {
      top = Math.max(0, Math.min((wanted - Math.floor(view / height / 2)) * height, count * height - view));
      element.scrollTop = top;
    }
    wanted = -1;
  }

  function update() {
    scrollToWanted();
    const first = Math.max(0, Math.floor(top / height) - spareRows);
    const end = Math.min(count, Math.ceil((top + view) / height) + spareRows);
    for (const [index, row] of rows) {
      if (index >= first && index < end) continue;
      row.element.remove();
      rows.delete(index);
    }
    // From the last, so that each new row has its successor to go before and the tab order is right.
    for (let index = end - 1; index >= first; index--) {
      const row = rows.get(index) ?? makeRow(index);
      if (!rows.has(index)) {
        row.element.style.top = `${index * height}px`;
        sheet.insertBefore(row.element, rows.get(index + 1)?.element ?? null);
        rows.set(index, row);
      }
      row.update();
    }
  }

  function measure() {
    top = element.scrollTop;
    view = element.clientHeight;
    update();
  }

  element.addEventListener("scroll", measure);
  whenRestyled(element, measure);
  return {
    element,
    update,
    /** @param {number} length makes every row afresh */
    reset(length) {
      count = length;
      rows.clear();
      sheet.replaceChildren();
      sheet.style.height = `${count * height}px`;
      top = Math.max(0, Math.min(top, count * height - view));
      update();
    },
    /** @param {number} index of a row for the next update to bring into view */
    reveal(index) {
      wanted = index;
    },
  };
}
