"""`listplay serve`: the web page and its JSON routes, which docs/web.md describes.

server, parameters   the routes, and what they take
guard, failures      who may call them, and what a refusal looks like
workers, jobs        each search or install in a process of its own: the server's side, and the process's
page_search          what the page's one box holds, and what to draw of its result
crawls, crawl_view   starting `listplay crawl`, and what the page shows of it
uploads              a list that is sent to be imported
static/              the page, which needs no build step
"""
