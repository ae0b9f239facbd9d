// How WebKit and Firefox are each started as a phone: 390 px wide, two dots to the pixel, and silent on the network.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PATIENCE_MS } from "../harness.js";

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.dns.forceResolve": "127.0.0.1",
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

const COARSE = 1;

/**
 * `start(home, run, port)` starts the driver on that port with `run(program, args, env)`, and gives the capabilities to
 * ask of it. `home` is a fresh folder. A browser that `savesDownloads` under a driver puts them in its Downloads.
 */
export const ENGINES = [
  {
    name: "WebKit",
    // Its driver takes "touch" too, but sends the same mouse events.
    pointer: "mouse",
    savesDownloads: false,
    async start(home, run, port) {
      // Else the toolbar keeps the window wider than a phone.
      write(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0 }");
      const screen = await run("Xvfb", "-displayfd 1 -noreset -nolisten tcp -screen 0 1000x1800x24".split(" "));
      const [display] = await once(screen.stdout, "data");
      await run("WebKitWebDriver", [`--port=${port}`], {
        DISPLAY: `:${Number(display)}`,
        GDK_SCALE: "2",
        // With no graphics card, compositing costs far more than it saves.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      });
      return {};
    },
  },
  {
    name: "Firefox",
    pointer: "touch",
    savesDownloads: true,
    async start(home, run, port) {
      const profile = join(home, "profile");
      // Else the toolbar keeps the window wider than a phone.
      write(
        join(profile, "chrome/userChrome.css"),
        ":root { min-width: 0 !important } #navigator-toolbox { display: none }",
      );
      await run("geckodriver", [`--port=${port}`, "--websocket-port=0"], {
        MOZ_CRASHREPORTER_DISABLE: "1",
        MOZ_HEADLESS_WIDTH: "1000",
        MOZ_HEADLESS_HEIGHT: "1800",
        // Without this, a released Firefox ignores services.settings.server.
        MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
      });
      const prefs = {
        ...QUIET_FIREFOX,
        // The driver sends a press and its lift apart. Past 300 ms, which a busy machine can take, no click would follow.
        "apz.max_tap_time": PATIENCE_MS,
        "browser.download.alwaysOpenPanel": false,
        "browser.download.dir": join(home, "Downloads"),
        "browser.download.folderList": 2,
        "dom.w3c_touch_events.enabled": 1,
        "layout.css.devPixelsPerPx": "2",
        "toolkit.legacyUserProfileCustomizations.stylesheets": true,
        "ui.allPointerCapabilities": COARSE,
        "ui.primaryPointerCapabilities": COARSE,
        "ui.useOverlayScrollbars": 1,
      };
      return { "moz:firefoxOptions": { args: ["-headless", "-profile", profile], prefs } };
    },
  },
];
