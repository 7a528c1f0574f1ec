import "./screen.css";
import "./console.css";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { naturalSize } from "../../board/view";
import { describeBoard, names } from "../../i18n/names";
import type { FinishedGame } from "../../replay/finished";
import { settings } from "../../storage/settings";
import { useStore } from "../../storage/store";
import type { PanelProps } from "../hooks";
import { Host } from "../host";
import { bindKeys } from "../keys";
import type { Table } from "../table";
import { words } from "../words";
import { DealingCover, PauseCover } from "./covers";
import { Dashboard } from "./dashboard";
import { LevelBar } from "./level-bar";
import { describeResult, Result } from "./result";
import { GameButtons, TapSwitch } from "./tools";

/** Puts a board view in `well`, and keeps that as large as its board needs and `room` allows. */
function useHost(table: Table) {
  const room = useRef<HTMLDivElement>(null);
  const well = useRef<HTMLDivElement>(null);
  const [host, setHost] = useState<Host>();
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, well.current];
    if (!outer || !inner) return;
    const resize = (): void => {
      const { width, height } = naturalSize(table.game.board, outer.getBoundingClientRect(), settings.get());
      Object.assign(inner.style, { width: `${width}px`, height: `${height}px` });
    };
    const created = new Host(table, inner, resize);
    const observer = new ResizeObserver(resize);
    observer.observe(outer);
    // Zooming the browser changes the pixel ratio, which cell sizes follow.
    addEventListener("resize", resize);
    const unbindKeys = bindKeys(table);
    setHost(created);
    return () => {
      unbindKeys();
      removeEventListener("resize", resize);
      observer.disconnect();
      created.destroy();
    };
  }, [table]);
  return { room, well, host };
}

function Advice({ table }: { table: Table }) {
  const { level, first } = table.round.get();
  const text = words();
  const ready = table.phase.get() === "ready";
  const lines = [
    ready && (first ? text.startAtMark : text.startAnywhere),
    level.flag_all && text.flagAllRule,
    level.cascade && text.cascadeRule,
  ];
  return <p class="advice muted">{lines.filter(Boolean).join(" ")}</p>;
}

interface GameScreenProps {
  table: Table;
  /** Hints, odds and autoplay. */
  StudyPanel: ComponentType<PanelProps>;
  onReview: (game: FinishedGame) => void;
}

export function GameScreen({ table, StudyPanel, onReview }: GameScreenProps) {
  const { room, well, host } = useHost(table);
  const { level, id } = useStore(table.round);
  const phase = useStore(table.phase);
  const paused = useStore(table.paused);
  const finished = useStore(table.finished);
  const spreading = useStore(table.spreading);
  useEffect(() => {
    if (finished) host?.view.announce(describeResult(finished));
  }, [finished]);
  return (
    <div class="game" data-phase={phase} data-id={id}>
      <h1 class="visually-hidden">Sapper</h1>
      <LevelBar table={table} />
      <div class="play-area">
        <div class="stage">
          <div class="room" ref={room} />
          <div class="console">
            <Dashboard table={table} />
            <div class="well-frame">
              <div class={paused ? "well hidden" : "well"} ref={well} aria-busy={spreading} />
              {paused && <PauseCover table={table} />}
              <DealingCover table={table} />
            </div>
          </div>
        </div>
        <div class="side">
          <section class="card tools" aria-label={words().tools}>
            <div class="tools-head">
              <div class="level-name">
                <h2>{names().presets[table.preset ?? ""] ?? names().custom}</h2>
                <span class="muted">{describeBoard(level)}</span>
              </div>
              <TapSwitch />
              <GameButtons table={table} />
            </div>
            {host && <StudyPanel host={host} />}
          </section>
          {finished ? <Result table={table} game={finished} onReview={onReview} /> : <Advice table={table} />}
        </div>
      </div>
    </div>
  );
}
