import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

export const isEverywhere = (host: string) => host === "0.0.0.0" || host === "::";
export const isLoopback = (host: string) => /^(localhost|::1|(::ffff:)?127(\.\d+){3})$/.test(host);

/** Bridges to containers and virtual machines have addresses that no friend can reach. */
const isVirtual = (name: string) => /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet)/.test(name);

/** A name or an address, as it stands in a URL. */
export const urlHost = (host: string) => (host.includes(":") ? `[${host}]` : host);

/** The addresses at which others on the home network reach a server that listens on `host`. */
export function homeAddresses(host: string | undefined, interfaces: Interfaces): string[] {
  if (host !== undefined && !isEverywhere(host)) return isLoopback(host) ? [] : [host];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => (isVirtual(name) ? [] : addresses))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}
