// Photographs a page frame by frame while its clock stands, so the film is smooth on any machine.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";

const frameMs = 50;
const arrow = "M2 2V19l4.2-3.8 2.8 6.3 2.8-1.2-2.8-6.1H14.5Z";

export class Film {
  private readonly page: Page;
  private readonly folder: string;
  private readonly frames: { path: string; ms: number }[] = [];
  private pointer = { x: 0, y: 0 };

  /** The page's clock must be installed. */
  constructor(page: Page, folder: string) {
    this.page = page;
    this.folder = folder;
  }

  async start(x: number, y: number): Promise<void> {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 10_000);
    // A screenshot leaves the real pointer out.
    await this.page.evaluate((path) => {
      const drawing = `<svg width="24" height="24"><path d="${path}" fill="#fff" stroke="#141922" stroke-width="1.5"/></svg>`;
      document.body.insertAdjacentHTML("beforeend", drawing);
      const { style } = document.body.lastElementChild as SVGElement;
      style.cssText = "position: fixed; z-index: 99; margin: -2px; pointer-events: none";
      addEventListener("mousemove", (event) =>
        Object.assign(style, { left: `${event.x}px`, top: `${event.y}px` }),
      );
    }, arrow);
    this.pointer = { x, y };
    await this.page.mouse.move(x, y);
  }

  /** One frame, shown for so long. */
  async still(ms = frameMs): Promise<void> {
    const path = join(this.folder, `${this.frames.length}.png`);
    await this.page.screenshot({ path });
    this.frames.push({ path, ms });
    await this.page.clock.runFor(ms);
  }

  async roll(ms: number): Promise<void> {
    for (let shown = 0; shown < ms; shown += frameMs) await this.still();
  }

  async glideTo({ x, y }: { x: number; y: number }, ms: number): Promise<void> {
    const from = this.pointer;
    for (let shown = frameMs; shown <= ms; shown += frameMs) {
      const share = 1 - (1 - shown / ms) ** 2;
      await this.page.mouse.move(from.x + share * (x - from.x), from.y + share * (y - from.y));
      await this.still();
    }
    this.pointer = { x, y };
  }

  async click(button: "left" | "right" = "left"): Promise<void> {
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
    await this.page.clock.runFor(16);
  }

  /** Off camera, for what the page's worker or storage has yet to answer. */
  async waitFor(locator: Locator): Promise<void> {
    await expect.poll(() => this.page.clock.runFor(16).then(() => locator.isVisible())).toBe(true);
  }

  save(path: string): void {
    const frames = this.frames.flatMap(({ path, ms }) => ["-d", String(ms), path]);
    execFileSync("img2webp", ["-kmax", "0", "-lossy", "-q", "80", ...frames, "-o", path]);
  }
}
