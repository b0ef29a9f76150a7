-- Typst stops at a missing picture or a dead link, and Chromium would fetch remote pictures.
function Image(image) return image.caption end
function Link(link) return link.content end
