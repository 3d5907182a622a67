interface SelectProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, options, value, onChange }: SelectProps<Value>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option.value);
  };
  return (
    <label class="editor-field">
      {label}
      <select
        class="field"
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface LineProps {
  label: string;
  value: string;
  most: number;
  onChange: (value: string) => void;
}

/** One line of a player's own words. A pasted tab or line break becomes a space. */
export function Line({ label, value, most, onChange }: LineProps) {
  return (
    <label class="editor-field">
      {label}
      <input
        class="field"
        dir="auto"
        maxLength={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value.replace(/[\p{Cc}\p{Cs}]/gu, " "))}
      />
    </label>
  );
}
