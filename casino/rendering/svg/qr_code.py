"""Draws a web address as a QR code in SVG."""

from casino.language import _
from casino.rendering.markup import Markup


def qr_code(address: str) -> Markup:
    import segno

    code = segno.make_qr(address, error="l")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="casino-code", title=_("QR code"))
    return Markup(svg)
