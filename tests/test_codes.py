from examgen import codes


def test_a_code_with_one_slip_is_not_well_formed():
    for number in range(50):
        code = codes.derive(str(number))
        changed = {code[:at] + char + code[at + 1 :] for at in range(6) for char in codes.ALPHABET}
        swapped = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(5)}
        assert list(filter(codes.is_well_formed, changed | swapped)) == [code]
        assert set(code).isdisjoint("0O1I")
