import type { NetworkInterfaceInfo } from "node:os";

interface Listening {
  readonly port: number;
  readonly host: string | undefined;
  readonly basePath: string;
  readonly publicUrl: URL | undefined;
}

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

const isEverywhere = (host: string) => host === "0.0.0.0" || host === "::";
const isLoopback = (host: string) => host === "localhost" || host === "::1" || host.startsWith("127.");

/** Bridges to containers and virtual machines have addresses that no friend can reach. */
const isVirtual = (name: string) => /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet)/.test(name);

function networkAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => (isVirtual(name) ? [] : addresses))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

/** What `serve` prints once it is ready: where to open the game, from nearest to farthest. */
export function describeAddresses(
  { port, host = "::", basePath, publicUrl }: Listening,
  interfaces: Interfaces,
) {
  const url = (name: string) => `http://${name.includes(":") ? `[${name}]` : name}:${port}${basePath}`;
  const own = isEverywhere(host) ? "localhost" : host;
  const onNetwork = isEverywhere(host) ? networkAddresses(interfaces) : isLoopback(host) ? [] : [host];
  const nowhere = isLoopback(host) ? `not reachable, since HOST is ${host}` : "no network found";
  const beyond = publicUrl
    ? [publicUrl.href]
    : [
        "open a tunnel in another terminal, and use the address that it prints:",
        `  cloudflared tunnel --url http://${own.includes(":") ? `[${own}]` : own}:${port}`,
        "docs/hosting.md has other ways.",
      ];
  const row = (label: string, lines: string[]) =>
    lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(22)}${line}`);
  return [
    "DungeonPig is ready. Ctrl+C stops it, and the tables are kept.",
    "",
    ...row("On this machine:", [url(own)]),
    ...row("On your home network:", onNetwork.length > 0 ? onNetwork.map(url) : [nowhere]),
    ...row("For friends beyond:", beyond),
    "",
  ].join("\n");
}
