import { expect, test, vi } from "vitest";
import { Camera, type Framing, showsPictures, toScreen } from "../../web/src/board/camera";

vi.stubGlobal("innerWidth", 390);
vi.stubGlobal("innerHeight", 720);

let framing: Framing;
let camera: Camera;

function cameraOn(width, height, screen = { width: 368, height: 500, ratio: 1 }) {
  framing = {
    board: { width, height },
    screen,
    options: { cellSize: null },
    playable: true,
    hasOverview: true,
  };
  return new Camera(framing);
}

const sheet = { left: 0, top: 300, right: 368, bottom: 500 };

function isClear([col, row], bottom = sheet.top) {
  const [left, top] = toScreen(camera.placement, col, row);
  const { scale, width } = camera.placement;
  return left >= -1 && top >= -1 && left + scale <= width + 1 && top + scale <= bottom + 1;
}

test.each([
  [9, 9],
  [16, 16],
  [30, 16],
  [50, 50],
  [60, 45],
  [1000, 1000],
])("every corner of %i×%i is brought from under a cover, and stays when the cover goes", (width, height) => {
  camera = cameraOn(width, height);
  for (const col of [0, width - 1]) {
    for (const row of [height - 1, 0]) {
      camera.setCovers([sheet]);
      camera.bringIntoView([[col, row]]);
      expect(isClear([col, row])).toBe(true);
      const { placement } = camera;
      camera.bringIntoView([[col, row]]);
      camera.setCovers([]);
      camera.setFraming(framing);
      expect(camera.placement).toBe(placement);
    }
  }
});

test("a board that was pulled aside says that it goes on, and is dragged back no further than its place", () => {
  camera = cameraOn(9, 9, { width: 360, height: 360, ratio: 1 });
  camera.setCovers([sheet]);
  camera.bringIntoView([[4, 8]]);
  expect(camera.edgesOutOfSight()).toEqual(["top"]);
  camera.setCovers([]);
  camera.panBy(0, 1000);
  camera.panBy(0, -1000);
  expect([camera.placement.y, camera.showsWholeBoard]).toEqual([0, true]);
});

test("of cells too far apart the first ones show, and a distant view comes close", () => {
  camera = cameraOn(1000, 1000);
  camera.toggleWholeBoard();
  camera.bringIntoView([
    [900, 900],
    [10, 10],
    [905, 910],
  ]);
  expect(showsPictures(camera.placement)).toBe(true);
  expect([isClear([900, 900], 500), isClear([905, 910], 500)]).toEqual([true, true]);
});

test("a close view draws back to show all the cells", () => {
  camera = cameraOn(16, 16);
  camera.zoomBy(5);
  camera.bringIntoView([
    [0, 0],
    [9, 9],
  ]);
  expect([isClear([0, 0], 500), isClear([9, 9], 500)]).toEqual([true, true]);
});
