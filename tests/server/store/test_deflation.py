"""A race's record is smaller for its dictionary, and every record ever written still opens."""

import zlib

import pytest

from samedeal_server.store.races.deflation import deflater, inflate

TEXT = b'0 connected {"id":"a"}\n0 counted_down {}\n3000 started {}\n0 closed {}'


def deflated(text):
    packer = deflater()
    return packer.compress(text) + packer.flush()


def test_a_record_opens_whether_or_not_it_was_written_with_the_dictionary():
    assert inflate(deflated(TEXT)) == inflate(zlib.compress(TEXT)) == TEXT
    assert len(deflated(TEXT)) < len(zlib.compress(TEXT)) / 2


def test_the_dictionary_is_the_one_that_stored_records_name():
    assert inflate(bytes.fromhex("78bbd35931a1c3627322a9560300f9b4166f")) == TEXT


def test_a_record_that_is_cut_short_is_refused():
    with pytest.raises(zlib.error):
        inflate(deflated(TEXT)[:-3])
