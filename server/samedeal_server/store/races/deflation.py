"""Deflates a finished race's record, with a preset dictionary of what most records say."""

import zlib

# Never change it: a record opens only with the dictionary that it was written with.
_DICTIONARY = b"""\
"variant":"freecell""variant":"pyramid""variant":"spider-"variant":"yukon"
 went_first {"id":" recorded {"id":" took_up { dealt {"id":" presence {"id":" departed {"id":"
 aided {"id":" retired {"id":" seated {"id":"bot","name":" bot","ready":true,"bot":"regular"}
"origin":{"tag":"solo"}"origin":{"tag":"round","tournament":"","number":"origin":{"tag":"room"}
 opened {"rules":{"variant":"klondike","seats":1,"time_limit_ms":900000,"hints":true},"deal":{
"seed":,"difficulty":"medium""hard","opens":},"origin":{"tag":"daily","date":"20"},"expires":
 opened {"rules":{"variant":"tripeaks","time_limit_ms":300000,"sealed":true,"listed":true},"deal":{
"seed":,"difficulty":"easy"},"origin":{"tag":"quick"},"expires":1
0 seated {"id":"","ready":true,"skill":{"rating":1,"sigma":,"games":}}
0 readied {"id":"","ready":true}
0 connected {"id":""}
0 counted_down {}
3000 started {}
0 closed {}
0 rated {"id":"","skill":{"rating":1 undo
 draw
 move """


def deflater() -> "zlib._Compress":
    return zlib.compressobj(zdict=_DICTIONARY)


def inflate(record: bytes) -> bytes:
    """The record's text. One that was written without the dictionary says so, and opens too."""
    inflater = zlib.decompressobj(zdict=_DICTIONARY)
    text = inflater.decompress(record)
    if not inflater.eof:
        raise zlib.error("The record is cut short.")
    return text
