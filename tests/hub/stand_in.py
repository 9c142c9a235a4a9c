"""The Hub's HTTP API on loopback, as far as publishing and downloading use it, with faults on demand."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

WRITE_TOKEN, READ_TOKEN = "hf_may_write", "hf_may_read"
REPO = r"(?P<repo>[^/]+/[^/]+?)"


class Refusal(Exception):
    def __init__(self, status, code="", words="", headers=None):
        headers = {"X-Error-Code": code} | (headers or {"Retry-After": "1"})
        self.reply = (status, {"error": words or code or "Refused"}, headers)


def is_lfs(path):
    return path.endswith(".bin")


def oid(path, data):
    return (
        hashlib.sha256(data) if is_lfs(path) else hashlib.sha1(b"blob %d\0" % len(data) + data)
    ).hexdigest()


@dataclass
class Repo:
    private: bool = False
    gated: bool = False
    commits: dict = field(default_factory=dict)
    branches: dict = field(default_factory=dict)
    objects: dict = field(default_factory=dict)
    pull_requests: list = field(default_factory=list)

    def __post_init__(self):
        self.commit("main", {".gitattributes": b"*.bin filter=lfs"})

    def commit(self, branch, files):
        self.branches[branch] = sha = hashlib.sha1(repr((len(self.commits), files)).encode()).hexdigest()
        self.commits[sha] = files
        return sha

    def sha(self, revision):
        if (sha := self.branches.get(unquote(revision), revision)) not in self.commits:
            raise Refusal(404, "RevisionNotFound")
        return sha

    def files(self, revision="main"):
        return self.commits[self.sha(revision)]


class Hub(ThreadingHTTPServer):
    """`fault(number)` may give a status, a Refusal, "drop" (do not act) or "lose" (act, cut the reply)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.parts, self.calls, self.received = {}, {}, [], 0
        self.fault, self.lock = lambda number: None, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle_any(self):
        hub, path = self.server, urlsplit(self.path).path
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        with hub.lock:
            hub.calls.append(f"{self.command} {path}")
            hub.received += len(self.body)
            if (fault := hub.fault(len(hub.calls))) == "drop":
                return
            try:
                if isinstance(fault, int | Refusal):
                    raise Refusal(fault) if isinstance(fault, int) else fault
                status, content, headers = self.route(f"{self.command} {path}")
            except Refusal as refusal:
                status, content, headers = refusal.reply
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        if fault == "lose" and self.command != "GET":
            return
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(data)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data[: len(data) // 2] if fault == "lose" else data)

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def route(self, request):
        for pattern, action in (
            ("POST /api/repos/create", self.create),
            ("POST /api/validate-yaml", dict),
            (f"POST /api/models/{REPO}/branch/(?P<revision>.+)", self.branch),
            (f"POST /api/models/{REPO}/preupload/(?P<revision>.+)", self.preupload),
            (f"POST /{REPO}.git/info/lfs/objects/batch", self.batch),
            (r"PUT /storage/(?P<key>\w+)/(?P<part>\d+)", self.put),
            (rf"POST /storage/{REPO}/(?P<key>\w+)", self.complete),
            (rf"POST /verify/{REPO}", self.verify),
            (f"POST /api/models/{REPO}/commit/(?P<revision>.+)", self.commit),
            (f"GET /api/models/{REPO}/auth-check/write", self.auth_check),
            (f"GET /api/models/{REPO}/discussions", self.discussions),
            (f"GET /api/models/{REPO}/tree/(?P<revision>[^/]+)", self.tree),
            (f"GET /api/models/{REPO}(/revision/(?P<revision>.+))?", self.info),
            (f"(GET|HEAD) /{REPO}/resolve/(?P<revision>[^/]+)/(?P<path>.+)", self.download),
        ):
            if match := re.fullmatch(pattern, request):
                result = action(**{name: value for name, value in match.groupdict().items() if value})
                return result if isinstance(result, tuple) else (200, result, {})
        raise Refusal(404)

    def repo(self, name, write=False):
        repo = self.server.repos.get(name)
        if not repo or (repo.private and self.token not in (WRITE_TOKEN, READ_TOKEN)):
            raise Refusal(404 if self.token else 401, "RepoNotFound")
        if write:
            self.require_writer()
        return repo

    def require_writer(self):
        if self.token != WRITE_TOKEN:
            raise Refusal(403 if self.token == READ_TOKEN else 401)

    def auth_check(self, repo):
        self.repo(repo, write=True)
        return {}

    def create(self):
        self.require_writer()
        asked = json.loads(self.body)
        name, new = (
            f"{asked['organization']}/{asked['name']}",
            Repo(private=asked.get("visibility") == "private"),
        )
        return (
            200 if self.server.repos.setdefault(name, new) is new else 409,
            {"url": f"{self.server.url}/{name}"},
            {},
        )

    def branch(self, repo, revision):
        branches = self.repo(repo, write=True).branches
        if unquote(revision) in branches:
            raise Refusal(409)
        branches[unquote(revision)] = branches["main"]
        return {}

    def preupload(self, repo, revision):
        files, answers = self.repo(repo, write=True).files(revision), []
        for path in (file["path"] for file in json.loads(self.body)["files"]):
            answer = {"path": path, "uploadMode": "lfs" if is_lfs(path) else "regular", "shouldIgnore": False}
            answers.append(answer | ({"oid": oid(path, files[path])} if path in files else {}))
        return {"files": answers}

    def batch(self, repo):
        objects, url = json.loads(self.body)["objects"], self.server.url
        for item in (item for item in objects if item["oid"] not in self.repo(repo, write=True).objects):
            parts = {str(n + 1): f"{url}/storage/{item['oid']}/{n}" for n in range(2)}
            upload = {
                "href": f"{url}/storage/{repo}/{item['oid']}",
                "header": parts | {"chunk_size": str(item["size"] // 2 + 1)},
            }
            item["actions"] = {"upload": upload, "verify": {"href": f"{url}/verify/{repo}"}}
        return {"transfer": "multipart", "objects": objects}

    def put(self, key, part):
        self.server.parts[f"{key}-{part}"] = self.body
        return 200, b"", {"ETag": f"{key}-{part}"}

    def complete(self, repo, key):
        data = b"".join(self.server.parts[part["etag"]] for part in json.loads(self.body)["parts"])
        if hashlib.sha256(data).hexdigest() != key:
            raise Refusal(400)
        self.server.repos[repo].objects[key] = data
        return {}

    def verify(self, repo):
        if json.loads(self.body)["oid"] not in self.repo(repo).objects:
            raise Refusal(404)
        return {}

    def commit(self, repo, revision):
        found = self.repo(repo, write=True)
        files, title = dict(found.files(revision)), json.loads(self.body.splitlines()[0])["value"]["summary"]
        for key, value in ((line["key"], line["value"]) for line in map(json.loads, self.body.splitlines())):
            if key == "header" and value.get("parentCommit") not in (None, found.sha(revision)):
                raise Refusal(412)
            if key == "deletedFile" and files.pop(value["path"], None) is None:
                raise Refusal(404, "EntryNotFound")
            if key in ("file", "lfsFile"):
                files[value["path"]] = (
                    base64.b64decode(value["content"]) if key == "file" else found.objects[value["oid"]]
                )
        branch, opened = unquote(revision), {}
        if "create_pr=1" in self.path:
            found.pull_requests.append(title)
            branch = f"refs/pr/{len(found.pull_requests)}"
            opened = {"pullRequestUrl": f"{self.server.url}/{repo}/discussions/{len(found.pull_requests)}"}
        sha = found.commit(branch, files)
        return {"commitOid": sha, "commitUrl": f"{self.server.url}/{repo}/commit/{sha}"} | opened

    def discussions(self, repo):
        common = {"status": "open", "isPullRequest": True, "createdAt": "2026-01-01T00:00:00.000Z"}
        found = [
            common | {"title": title, "num": number, "repo": {"name": repo, "type": "model"}}
            for number, title in enumerate(self.repo(repo).pull_requests, start=1)
        ]
        return {"discussions": found, "count": len(found), "start": 0}

    def info(self, repo, revision="main"):
        found = self.repo(repo)
        siblings = [{"rfilename": path} for path in found.files(revision)]
        return {"id": repo, "sha": found.sha(revision), "private": found.private, "siblings": siblings}

    def tree(self, repo, revision):
        files = self.repo(repo).files(revision).items()
        return [
            {"type": "file", "path": path, "size": len(data), "oid": oid("", data)} for path, data in files
        ]

    def download(self, repo, revision, path):
        found = self.repo(repo)
        if found.gated:
            raise Refusal(403, "GatedRepo")
        if (data := found.files(revision).get(path)) is None:
            raise Refusal(404, "EntryNotFound")
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")[0])
        headers = {"X-Repo-Commit": found.sha(revision), "ETag": f'"{oid(path, data)}"'}
        return 206 if start else 200, data[start:], headers


def environment_for(hub, home, token=WRITE_TOKEN):
    """Variables that point a child process at the stand-in, with caches of its own."""
    return {
        "HF_ENDPOINT": hub.url,
        "HF_HOME": str(home),
        "HF_HUB_CACHE": str(home / "hub"),
        "HF_TOKEN": token,
        "HF_HUB_DISABLE_XET": "1",
    }
