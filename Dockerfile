FROM node:24-alpine AS build
WORKDIR /src
COPY . .
RUN npm pack --loglevel=warn
RUN npm install --no-audit --no-fund --prefix /app ./dungeonpig-*.tgz

FROM node:24-alpine
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
USER node
WORKDIR /data
VOLUME /data
ENV PATH=/app/node_modules/.bin:$PATH
ENV DATABASE_URL=sqlite:/data/dungeonpig.db
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=3s --start-period=20s \
  CMD wget -q -O /dev/null "http://127.0.0.1:${PORT:-2567}/healthz"
CMD ["dungeonpig", "serve"]
