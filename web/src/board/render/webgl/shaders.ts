import { Tile } from "../../../engine/types";
import { sheetColumns } from "../../art/sprites";
import { finestBlock } from "../../overview";

/** One triangle that covers the screen. */
const vertexShader = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

// Positions count from the first cell in sight, so floats stay as small at the far corner as at the near one.
const common = `#version 300 es
precision highp float;
precision highp int;
uniform highp usampler2D tiles;
uniform ivec2 firstCell, lastCell;
uniform vec2 corner;
uniform float scale;
out vec4 colour;

vec2 pixel() {
  return vec2(gl_FragCoord.x - corner.x, corner.y - gl_FragCoord.y);
}

int tileAt(ivec2 offset) {
  ivec2 cell = clamp(firstCell + offset, ivec2(0), lastCell);
  return int(texelFetch(tiles, cell & (textureSize(tiles, 0) - 1), 0).r);
}`;

export const picturesShader = `${common}
uniform sampler2D sheet;
uniform float spriteSize;
uniform ivec4 pressed;

void main() {
  ivec2 offset = ivec2(pixel() / scale);
  ivec2 cell = firstCell + offset;
  int tile = tileAt(offset);
  bool held = all(greaterThanEqual(cell, pressed.xy)) && all(lessThan(cell, pressed.zw));
  if (held && (tile == ${Tile.covered} || tile == ${Tile.question})) tile = 0;
  vec2 within = clamp((pixel() - vec2(offset) * scale) * spriteSize / scale, 0.5, spriteSize - 0.5);
  vec2 sprite = vec2(tile % ${sheetColumns}, tile / ${sheetColumns});
  colour = textureLod(sheet, (sprite + within / spriteSize) / ${sheetColumns}.0, 0.0);
}`;

// A pixel takes the mean colour of all that it covers, which is what keeps a zoom from shimmering.
export const distantShader = `${common}
uniform sampler2D overview;
uniform vec3 colours[${Tile.wrongFlag + 1}];
uniform float detail, overviewWeight;

vec3 ofCells() {
  vec2 from = (pixel() - 0.5) / scale;
  ivec2 cell = ivec2(floor(from));
  vec2 beyond = clamp(1.0 - (floor(from) + 1.0 - from) * scale, 0.0, 1.0);
  vec3 upper = mix(colours[tileAt(cell)], colours[tileAt(cell + ivec2(1, 0))], beyond.x);
  vec3 lower = mix(colours[tileAt(cell + ivec2(0, 1))], colours[tileAt(cell + 1)], beyond.x);
  return mix(upper, lower, beyond.y);
}

vec3 ofBlocks() {
  vec2 cells = vec2(textureSize(overview, 0) * ${finestBlock});
  vec2 shares = textureLod(overview, (vec2(firstCell) + pixel() / scale) / cells, detail).rg;
  vec3 covered = colours[${Tile.covered}];
  return covered + (colours[0] - covered) * shares.r + (colours[${Tile.flag}] - covered) * shares.g;
}

void main() {
  colour = vec4(0.0, 0.0, 0.0, 1.0);
  if (overviewWeight < 1.0) colour.rgb += ofCells() * (1.0 - overviewWeight);
  if (overviewWeight > 0.0) colour.rgb += ofBlocks() * overviewWeight;
}`;

export class Program {
  private readonly gl: WebGL2RenderingContext;
  private readonly program: WebGLProgram;
  private readonly locations = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: WebGL2RenderingContext, fragmentShader: string) {
    this.gl = gl;
    this.program = gl.createProgram();
    const attach = (type: GLenum, text: string): void => {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    };
    attach(gl.VERTEX_SHADER, vertexShader);
    attach(gl.FRAGMENT_SHADER, fragmentShader);
    gl.linkProgram(this.program);
  }

  get works(): boolean {
    return this.gl.getProgramParameter(this.program, this.gl.LINK_STATUS) === true;
  }

  use(): void {
    this.gl.useProgram(this.program);
  }

  uniform(name: string): WebGLUniformLocation | null {
    if (!this.locations.has(name)) this.locations.set(name, this.gl.getUniformLocation(this.program, name));
    return this.locations.get(name) ?? null;
  }
}
