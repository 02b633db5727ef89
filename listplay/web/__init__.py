"""`listplay serve`: the web page and its JSON routes, which docs/web.md describes.

server, parameters   the routes, and what they take
guard, failures      who may call them, and what a refusal looks like
workers, jobs        each search or install in a process of its own: the server's side, and the process's
crawls               starting `listplay crawl`
static/              the page, which needs no build step
"""
