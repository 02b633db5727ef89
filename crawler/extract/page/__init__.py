"""The HTML: a page's frame, its body as blocks under headings, and an element's visible text."""
