from letterfield.core.chance import Chance, fresh_seed


def test_the_stream_is_splitmix64():
    chance = Chance(0)
    assert [chance.below(2**64) for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_below_reaches_every_value_and_no_other():
    chance = Chance(-5)
    assert {chance.below(6) for _ in range(200)} == set(range(6))


def test_shuffling_reaches_every_order():
    chance = Chance(1)
    assert {"".join(chance.shuffled("abc")) for _ in range(100)} == {"abc", "acb", "bac", "bca", "cab", "cba"}


def test_fresh_seeds_differ():
    assert fresh_seed() != fresh_seed()
