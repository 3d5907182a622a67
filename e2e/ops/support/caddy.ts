import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/layout.ts";
import { launch, temporaryFolder } from "../../support/processes.ts";
import { findProgram } from "../../support/programs.ts";

export const caddy = findProgram("caddy");

/**
 * Runs a Caddyfile. Its routes stay as written; only what would touch the rest of this machine is changed: it
 * listens on loopback alone, opens neither the admin port nor port 80, and adds nothing to the trust store.
 */
export async function startCaddy(variables: Record<string, string>, file = join(ROOT, "deploy/Caddyfile")) {
  const home = temporaryFolder();
  const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, ...variables };
  const adapt = ["adapt", "--adapter", "caddyfile", "--config", file];
  const config = JSON.parse(execFileSync(caddy, adapt, { env, encoding: "utf8", stdio: "pipe" }));
  config.admin = { disabled: true };
  config.apps.pki = { certificate_authorities: { local: { install_trust: false } } };
  for (const server of Object.values<Record<string, unknown> & { listen: string[] }>(
    config.apps.http.servers,
  )) {
    server.listen = server.listen.map((address) => `127.0.0.1${address}`);
    server.automatic_https = { ...Object(server.automatic_https), disable_redirects: true };
  }
  writeFileSync(join(home, "caddy.json"), JSON.stringify(config));
  const running = await launch(caddy, ["run", "--config", join(home, "caddy.json")], /serving initial/, {
    env,
  });
  return { ...running, rootCertificate: join(home, "caddy/pki/authorities/local/root.crt") };
}
