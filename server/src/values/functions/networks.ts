/** CIDR arithmetic, for IPv4 and IPv6. */
import type * as Ip from "ipaddr.js";
import { fail } from "../domain/budget";
import { NUMBER, STRING } from "../domain/types";
import { string, type Value } from "../domain/value";
import { type Arguments, type Builtins, onStrings, STRINGS, stringList } from "./builtin";

interface Network {
  readonly first: bigint;
  readonly prefix: number;
  /** 32 or 128. */
  readonly bits: number;
}

function library(): typeof Ip {
  return require("ipaddr.js");
}

function networkOf(text: string): Network {
  // Terraform reads an octet with a leading zero as decimal; the library would read octal, and shorthands too.
  const cidr = text.includes(":") ? text : text.replace(/\b0+(?=\d)/g, "");
  if (!/^(?:\d+\.\d+\.\d+\.\d+|[\da-f.]*:[\da-f:.]*)\/\d+$/i.test(cidr) || !library().isValidCIDR(cidr)) fail();
  const [address, prefix] = library().parseCIDR(cidr);
  const bytes = Buffer.from(address.toByteArray());
  const hostBits = BigInt(bytes.length * 8 - prefix);
  return { first: (BigInt(`0x${bytes.toString("hex")}`) >> hostBits) << hostBits, prefix, bits: bytes.length * 8 };
}

function addressText(address: bigint, bits: number): string {
  return library()
    .fromByteArray([...Buffer.from(address.toString(16).padStart(bits / 4, "0"), "hex")])
    .toString();
}

/** How many addresses a subnet has that is `added` bits longer. */
function sizeOf({ prefix, bits }: Network, added: number): bigint {
  return added < 0 || prefix + added > bits ? fail() : 1n << BigInt(bits - prefix - added);
}

function subnetText(network: Network, added: number, offset: bigint): string {
  if (offset < 0n || offset >= sizeOf(network, 0)) fail();
  return `${addressText(network.first + offset, network.bits)}/${network.prefix + added}`;
}

function cidrhost(args: Arguments): Value {
  const [network, host] = [networkOf(args.text(0)), BigInt(args.whole(1))];
  const offset = host < 0n ? sizeOf(network, 0) + host : host;
  return offset < 0n || offset >= sizeOf(network, 0)
    ? fail()
    : string(addressText(network.first + offset, network.bits));
}

function cidrsubnet(args: Arguments): Value | undefined {
  const [network, added, place] = [networkOf(args.text(0)), args.whole(1), args.whole(2)];
  return added < 0 || place < 0
    ? undefined
    : string(subnetText(network, added, BigInt(place) * sizeOf(network, added)));
}

function cidrsubnets(args: Arguments): Value {
  const network = networkOf(args.text(0));
  let free = 0n;
  return stringList(
    args.all.slice(1).map((_, at) => {
      const added = args.whole(at + 1);
      const size = added < 1 || added > 32 ? fail() : sizeOf(network, added);
      const offset = ((free + size - 1n) / size) * size;
      free = offset + size;
      return subnetText(network, added, offset);
    }),
  );
}

export const networkFunctions: Builtins = {
  cidrhost: { takes: [STRING, NUMBER], returns: STRING, call: cidrhost },
  cidrsubnet: { takes: [STRING, NUMBER, NUMBER], returns: STRING, call: cidrsubnet },
  cidrsubnets: { takes: [STRING], rest: NUMBER, returns: STRINGS, call: cidrsubnets },
  cidrnetmask: onStrings(1, (text) => {
    const network = networkOf(text);
    return network.bits === 32 ? addressText(2n ** 32n - sizeOf(network, 0), 32) : fail();
  }),
};
