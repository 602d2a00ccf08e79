/** In wei for each unit of gas. */
export interface GasPrice {
  baseFee: bigint;
  tip: bigint;
}

export interface GasNeed {
  gas: bigint;
  /** In wei: what an OP Stack chain, such as Base, charges beside gas to publish the transaction. */
  dataFee: bigint;
}

export interface Bid {
  maxFeePerGas: bigint;
  maxPriorityFeePerGas: bigint;
}

const PLAIN_TRANSFER_GAS = 21_000n;
/** How many times the estimate a leg may pay. Fees move while a person decides, and while earlier legs are confirmed. */
const HEADROOM = 3n;
/** Fees are shown to eight decimal places of the coin. */
const SHOWN_WEI = 10n ** 10n;

export function gasLimit(estimate: bigint): bigint {
  return estimate === PLAIN_TRANSFER_GAS ? estimate : (estimate * 6n) / 5n;
}

export function estimatedFee({ gas, dataFee }: GasNeed, { baseFee, tip }: GasPrice): bigint {
  const wei = gasLimit(gas) * (baseFee + tip) + dataFee;
  return ((wei + SHOWN_WEI - 1n) / SHOWN_WEI) * SHOWN_WEI;
}

export function maxFeeFor(estimate: bigint): bigint {
  return estimate * HEADROOM;
}

/** Terms that can be mined now and cannot cost more than `maxFee`, or nothing if there are none. */
export function bidWithin(
  maxFee: bigint,
  need: GasNeed,
  price: GasPrice,
): (Bid & { gas: bigint }) | undefined {
  const gas = gasLimit(need.gas);
  const room = maxFee - need.dataFee;
  if (room < gas * (price.baseFee + price.tip)) return undefined;
  const [affordable, usual] = [room / gas, usualMaxFeePerGas(price)];
  return { gas, maxFeePerGas: affordable < usual ? affordable : usual, maxPriorityFeePerGas: price.tip };
}

/** Nodes replace a transaction only if both of its fees rise, by a tenth or an eighth. */
export function outbid(earlier: Bid[], price: GasPrice): Bid {
  const above = (field: keyof Bid, floor: bigint): bigint =>
    earlier.map((bid) => (bid[field] * 5n) / 4n + 1n).reduce((a, b) => (a > b ? a : b), floor);
  return {
    maxFeePerGas: above('maxFeePerGas', usualMaxFeePerGas(price)),
    maxPriorityFeePerGas: above('maxPriorityFeePerGas', price.tip),
  };
}

function usualMaxFeePerGas({ baseFee, tip }: GasPrice): bigint {
  return 2n * baseFee + tip;
}
