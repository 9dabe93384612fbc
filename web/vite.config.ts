import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const root = import.meta.dirname;

// Nothing may come from or go to another origin. Plotly and KaTeX set inline styles.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

function lessonPages(): string[] {
  const folder = join(root, "learn");
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .map((file) => join(folder, file));
}

/** What every page has in its head. The development server's own scripts would break the policy. */
function commonHead(): Plugin {
  return {
    name: "common-head",
    transformIndexHtml: {
      order: "pre",
      handler(html, { server }) {
        const policy = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">`;
        const links = `<link rel="icon" href="/icon.svg"><link rel="manifest" href="/manifest.webmanifest">`;
        return html.replace("<title>", `${server ? "" : policy}${links}<title>`);
      },
    },
  };
}

/** Plotly's core imports 70 KB of styles for maps, which the site does not draw. */
function withoutMapStyles(): Plugin {
  return {
    name: "without-map-styles",
    enforce: "pre",
    load: (id) => (id.endsWith("maplibre-gl.css") ? "" : undefined),
  };
}

/** The bundled libraries' licences ask that their notices go with every copy. */
function notices(): Plugin {
  return {
    name: "notices",
    generateBundle() {
      const texts = ["NOTICES.md", "LICENSE"].map((name) => readFileSync(join(root, "..", name)));
      // The byte-order mark tells the encoding where the host does not.
      this.emitFile({
        type: "asset",
        fileName: "notices.txt",
        source: `\uFEFF${texts.join("\n")}`,
      });
    },
  };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  // Plotly's sources expect Node's name for the global object.
  define: { global: "globalThis" },
  worker: { format: "es" },
  optimizeDeps: {
    include: ["plotly.js/lib/core", "plotly.js/lib/bar", "plotly.js/lib/heatmap", "comlink"],
  },
  build: {
    // The policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: [join(root, "index.html"), ...lessonPages()],
      output: {
        // Has Chromium compile Plotly while it downloads, off the main thread, and not call by call.
        postBanner: ({ name }) => (name.startsWith("plotly") ? "//# allFunctionsCalledOnLoad" : ""),
      },
    },
  },
  plugins: [
    commonHead(),
    notices(),
    withoutMapStyles(),
    VitePWA({
      // The plugin's own tags assume that every page lies at the site's root.
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2,csv,txt,json,webmanifest}"],
        maximumFileSizeToCacheInBytes: 4_000_000,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        // A new version waits until the old one's tabs are closed: they still load chunks from it.
        clientsClaim: true,
      },
    }),
  ],
});
