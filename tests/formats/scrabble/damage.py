from hypothesis import strategies as st


@st.composite
def damaged(draw, text):
    """`text` with a few pieces cut out or put in."""
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        piece = draw(st.text(max_size=3) | st.text("0129.?*-+/()#>: \nAaßİ²", max_size=3))
        text = text[:at] + piece + text[at + draw(st.integers(0, 4)) :]
    return text
