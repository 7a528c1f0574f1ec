// Questions about where things are in the window.

import type { Page } from "@playwright/test";
import type { Cell } from "./support";

/** Two frames: one for the page to learn of a change in size, and one to follow it. */
export const laidOut = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Where cells are drawn, on any board, and whether a finger there would reach them. */
export const sightOf = (page: Page, cells: Cell[]) =>
  page.evaluate((wanted) => {
    const known = document.querySelector("[role=gridcell]");
    const [col, row] = [known.ariaColIndex - 1, known.parentElement.ariaRowIndex - 1];
    const box = known.getBoundingClientRect();
    const turned = new DOMMatrix(known.closest("[role=rowgroup]").style.transform).a === 0;
    return wanted.map((cell) => {
      const steps = [cell[0] - col, cell[1] - row];
      const [x, y] = (turned ? steps.reverse() : steps).map(
        (step, axis) => [box.x, box.y][axis] + (step + 0.5) * box.width,
      );
      const reach = box.width / 2 - 2;
      const shows = [-reach, reach].every((by) =>
        document.elementFromPoint(x + by, y + by)?.matches(".board-surface"),
      );
      return { cell, x, y, size: box.width, shows };
    });
  }, cells);

/** A sentence for each control that is cut off, out of reach, or on top of another. */
export const faultsOfLayout = (page: Page) =>
  page.evaluate(() => {
    const slack = 1.5;
    const faults: string[] = [];
    const nameOf = (control) =>
      `<${control.localName} ${control.className}> ${(control.ariaLabel ?? control.textContent).slice(0, 30)}`;
    const axes = [
      { from: "left", to: "right", overflow: "overflowX", content: "scrollWidth", room: "clientWidth" },
      { from: "top", to: "bottom", overflow: "overflowY", content: "scrollHeight", room: "clientHeight" },
    ];
    const shared = (one, other, { from, to }) =>
      Math.min(one[to], other[to]) - Math.max(one[from], other[from]);

    /** What shows of a control. Only scrolling may hide any of it. */
    function shownPart(control) {
      const part = control.getBoundingClientRect().toJSON();
      const fixedIn = (box) => getComputedStyle(box).position === "fixed";
      const frames = [];
      for (let box = control; box !== document.body && !fixedIn(box); box = box.parentElement)
        frames.push(box.parentElement);
      for (const axis of axes) {
        const { from, to } = axis;
        const clip = (frame, scrolls) => {
          const cut = part[to] - part[from] - Math.max(0, shared(part, frame, axis));
          if (cut > slack && !scrolls) faults.push(`${nameOf(control)} is cut off by ${Math.round(cut)} px`);
          [part[from], part[to]] = [Math.max(part[from], frame[from]), Math.min(part[to], frame[to])];
        };
        for (const frame of frames) {
          const overflow = getComputedStyle(frame)[axis.overflow];
          if (overflow !== "visible") clip(frame.getBoundingClientRect(), /auto|scroll/.test(overflow));
        }
        clip(new DOMRect(0, 0, innerWidth, innerHeight), false);
      }
      return part;
    }

    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const controls = [
      ...top.querySelectorAll("a[href], button, input, select, textarea, summary, .counter, .board-surface"),
    ]
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => !control.closest(".visually-hidden"))
      .map((control) => ({ control, part: shownPart(control), layer: control.closest(".sheet, .notice") }));
    for (const [index, { control, part, layer }] of controls.entries()) {
      const labels = control.matches(".button") ? [control, ...control.querySelectorAll("span")] : [];
      if (labels.some((label) => label.scrollWidth > label.clientWidth + slack && label.clientWidth > 1))
        faults.push(`${nameOf(control)} does not hold its words`);
      for (const other of controls.slice(0, index)) {
        // A sheet lies over the screen on purpose, and a link in a text may run over several lines.
        const inText = [control, other.control].some((each) => each.getClientRects().length > 1);
        const nested = other.control.contains(control);
        if (
          layer === other.layer &&
          !inText &&
          !nested &&
          axes.every((axis) => shared(part, other.part, axis) > slack)
        )
          faults.push(`${nameOf(control)} overlaps ${nameOf(other.control)}`);
      }
    }
    for (const heading of top.querySelectorAll("h2, h3")) {
      if (heading.clientWidth > 1 && heading.scrollWidth > heading.clientWidth + slack)
        faults.push(`${nameOf(heading)} does not hold its words`);
    }
    const main = document.querySelector("main");
    const [across, down] = axes.map(({ content, room }) => main[content] - main[room] > slack);
    if (across || document.documentElement.scrollWidth > innerWidth)
      faults.push("the screen scrolls sideways");
    if (down && document.querySelector(".game")) faults.push("the game scrolls");
    return faults;
  });
