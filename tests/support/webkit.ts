// Debian's WebKitGTK, the engine of Safari. Playwright drives only its own build, so this speaks plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./server";

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, LANGUAGE: "en_US" },
    stdio: "ignore",
    // A group of its own, which holds the X server and the browser too.
    detached: true,
  });
  await once(driver, "spawn");
  const close = () => process.kill(-driver.pid);
  const request = async (path: string, body?: object) => {
    const method = body ? "POST" : "GET";
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
    return value;
  };
  try {
    await expect(() => request("status")).toPass({ timeout: 30_000, intervals: [100] });
    const timeouts = { implicit: 20_000 };
    const { sessionId } = await request("session", { capabilities: { alwaysMatch: { timeouts } } });
    const send = (path: string, body?: object) => request(`session/${sessionId}/${path}`, body);
    /** Waits for an element, and gives its address. */
    const find = async (value: string) =>
      `element/${Object.values(await send("element", { using: "css selector", value }))[0]}`;
    await send("window/rect", { width: 1200, height: 900 });
    const clickAt = (x: number, y: number, button = 0) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button },
        { type: "pointerUp", button },
      ];
      return send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    return {
      close,
      find,
      clickAt,
      goto: (url: string) => send("url", { url }),
      box: async (selector: string) => send(`${await find(selector)}/rect`),
      click: async (selector: string) => send(`${await find(selector)}/click`, {}),
      evaluate: (script: () => unknown) => send("execute/sync", { script: `return (${script})()`, args: [] }),
      screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
      press(value: string) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        return send("actions", { actions: [{ type: "key", id: "keys", actions }] });
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}
