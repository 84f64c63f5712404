FROM node:24-slim AS build
WORKDIR /skillgate
COPY . .
RUN npm ci && npm run build:app && npm ci --omit=dev

FROM node:24-slim
WORKDIR /skillgate
COPY --from=build /skillgate/node_modules node_modules
COPY --from=build /skillgate/app app
RUN install --directory --owner=node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node would otherwise let its young heap grow by about 100 MB in a burst.
CMD ["node", "--max-semi-space-size=4", "app/build/main.js"]
