//! A 128-bit word with its even bits in the low half, and its odd bits in the high half. A shift by an
//! odd count is then a plain shift of each half, and no bit has to be carried across.

/// `bits` in that order.
#[inline(always)]
pub fn split(bits: u128) -> u128 {
    let [low, high] = halves(bits).map(split_half);
    join(low & 0xffff_ffff | high << 32, low >> 32 | high & !0xffff_ffff)
}

#[inline(always)]
fn split_half(mut bits: u64) -> u64 {
    // In each group of 4 bits, then of 8 and so on, the two middle quarters change places.
    const SECOND_QUARTERS: [u64; 5] = [
        0x2222222222222222,
        0x0c0c0c0c0c0c0c0c,
        0x00f000f000f000f0,
        0x0000ff000000ff00,
        0xffff0000,
    ];
    for (round, quarters) in SECOND_QUARTERS.into_iter().enumerate() {
        let differ = (bits ^ bits >> (1 << round)) & quarters;
        bits ^= differ ^ differ << (1 << round);
    }
    bits
}

/// `split(1 << at)`.
#[inline(always)]
pub fn bit(at: usize) -> u128 {
    1 << (at % 2 * 64 + at / 2)
}

#[inline(always)]
pub fn shl(bits: u128, odd_count: usize) -> u128 {
    let [even, odd] = halves(bits);
    join(odd << (odd_count / 2 + 1), even << (odd_count / 2))
}

#[inline(always)]
pub fn shr(bits: u128, odd_count: usize) -> u128 {
    let [even, odd] = halves(bits);
    join(odd >> (odd_count / 2), even >> (odd_count / 2 + 1))
}

#[inline(always)]
pub fn halves(bits: u128) -> [u64; 2] {
    [bits as u64, (bits >> 64) as u64]
}

#[inline(always)]
fn join(low: u64, high: u64) -> u128 {
    u128::from(low) | u128::from(high) << 64
}
