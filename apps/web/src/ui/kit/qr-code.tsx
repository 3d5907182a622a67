import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { basics } from "../../store/text.ts";
import "./share.css";

export function QrCode({ url }: { url: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 2 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={basics.value.common.qrCode}>
      <path d={path} />
    </svg>
  );
}
