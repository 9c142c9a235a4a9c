"""The memory that `pagecast inspect` predicts, beside the peak that is then measured."""

import argparse
import json
import subprocess
import sys

_SERVE = """
import random, sys, pagecast
folder, users, context, kernels = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
llm = pagecast.load(folder, kernels=kernels, draft="off")
reply = users * context // 512 + 2  # long enough for every user to be in the cache at once
prompts = [random.choices(range(llm.manifest.tokens.count), k=context - reply) for _ in range(users)]
llm.generate(prompts, max_tokens=reply, temperature=0, ignore_eos=True)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("artifacts", nargs="+")
    parser.add_argument("--loads", nargs="+", default=["1x256", "8x1024"], metavar="USERSxCONTEXT")
    parser.add_argument("--kernels", default="auto")
    options = parser.parse_args()
    for folder in options.artifacts:
        for users, context in (load.split("x") for load in options.loads):
            flags = ["--users", users, "--context", context, "--kernels", options.kernels, "--json"]
            inspected = subprocess.check_output([sys.executable, "-m", "pagecast", "inspect", folder, *flags])
            need = json.loads(inspected)["memory"]
            peak = 1024 * int(
                subprocess.check_output(
                    [sys.executable, "-c", _SERVE, folder, users, context, options.kernels]
                )
            )
            parts = " + ".join(f"{need[part] / 2**20:.0f}" for part in ("weights", "kv_cache", "working"))
            error = need["total"] / peak - 1
            print(
                f"{folder} {users}x{context}: {parts} MiB against {peak / 2**20:.0f} ({error:+.0%})",
                flush=True,
            )


if __name__ == "__main__":
    main()
