import type { ComponentChildren } from "preact";
import { words } from "#words/app";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { pickFiles } from "../ui/files";
import { icons } from "../ui/icon";

interface MenuProps {
  /** The links to the screens that the top bar has no room for. */
  children: ComponentChildren;
  openFiles: (files: File[]) => void;
  onOpen: (dialog: "help" | "settings") => void;
  onClose: () => void;
}

export default function MenuDialog({ children, openFiles, onOpen, onClose }: MenuProps) {
  const text = words();
  const pick = (): void => {
    onClose();
    pickFiles({ multiple: true }).then(openFiles);
  };
  return (
    <Dialog title={text.menu} class="menu" onClose={onClose}>
      {children}
      <Button kind="quiet" icon={icons.help} onClick={() => onOpen("help")}>
        {text.help}
      </Button>
      <Button kind="quiet" icon={icons.open} onClick={pick}>
        {text.openFile}
      </Button>
      <Button kind="quiet" class="compact-only" icon={icons.settings} onClick={() => onOpen("settings")}>
        {text.settings}
      </Button>
    </Dialog>
  );
}
