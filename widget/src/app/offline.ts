import { messageSW } from "workbox-window/messageSW.js";

export type OfflineRequest = "check" | "download";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The page's side of the service worker, and of installing the app. */
export class Offline {
  state: "unavailable" | "partial" | "downloading" | "failed" | "complete" = "unavailable";
  private offer?: InstallOffer;
  private worker?: Promise<ServiceWorkerRegistration>;

  constructor(private readonly onChange: () => void) {}

  async start(): Promise<void> {
    addEventListener("beforeinstallprompt", (event) => {
      this.offer = event as InstallOffer;
      this.onChange();
    });
    addEventListener("appinstalled", () => this.download());
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch {
      return; // Plain http and some private windows have no service workers.
    }
    this.worker = navigator.serviceWorker.ready;
    const complete = await this.ask("check");
    if (this.state === "unavailable") this.become(complete ? "complete" : "partial");
    if (matchMedia("(display-mode: standalone)").matches) await this.download();
  }

  get canInstall(): boolean {
    return this.offer !== undefined;
  }

  install(): void {
    this.offer?.prompt();
    this.offer = undefined;
    this.onChange();
  }

  /** Fetches the camera's files and the other extras. */
  async download(): Promise<void> {
    if (!this.worker || this.state === "downloading" || this.state === "complete") return;
    this.become("downloading");
    this.become((await this.ask("download")) ? "complete" : "failed");
  }

  /** The same, unless the browser has been told to spare the connection. */
  downloadUnasked(): void {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    if (!connection?.saveData && this.state !== "failed") this.download();
  }

  private become(state: Offline["state"]): void {
    this.state = state;
    this.onChange();
  }

  private async ask(request: OfflineRequest): Promise<boolean> {
    const { active } = await this.worker!;
    return messageSW(active!, { request });
  }
}
