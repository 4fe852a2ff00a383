FROM gcr.io/oss-fuzz-base/base-builder:v1
COPY . $SRC/gallows
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/gallows
