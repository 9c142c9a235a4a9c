# A server with one model inside, for x86-64 or 64-bit ARM:
#
#   podman build -t smol --build-arg MODEL=HuggingFaceTB/SmolLM2-135M-Instruct .
#   podman run -p 8000:8000 -e PAGECAST_API_KEY=KEY smol
#
# It does not start without a key, unless it is run as `smol serve /model --host 0.0.0.0 --no-auth`.

FROM docker.io/library/debian:bookworm-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates g++ python3-venv
COPY . /src
RUN python3 -m venv /convert && /convert/bin/pip wheel --no-deps --wheel-dir /wheel /src
RUN python3 -m venv /opt/pagecast && /opt/pagecast/bin/pip install /wheel/*.whl
# Where torch's CPU build is. PyPI's own brings gigabytes of CUDA.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN /convert/bin/pip install --extra-index-url "$TORCH_INDEX" torch==2.13.0 "$(echo /wheel/*.whl)[convert]"
ARG MODEL=HuggingFaceTB/SmolLM2-135M-Instruct
ARG CONVERT_FLAGS=""
RUN /convert/bin/pagecast convert "$MODEL" -o /model $CONVERT_FLAGS

FROM docker.io/library/debian:bookworm-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/* && useradd --uid 10001 --create-home pagecast
COPY --from=build /opt/pagecast /opt/pagecast
COPY --from=build /model /model
ENV PATH=/opt/pagecast/bin:$PATH
USER 10001
EXPOSE 8000
ENTRYPOINT ["pagecast"]
CMD ["serve", "/model", "--host", "0.0.0.0"]
