function read(field, form) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "radio") return form.elements[field.name].value;
  if (field.multiple && field.selectedOptions) return [...field.selectedOptions].map(({ value }) => value);
  if (["number", "range"].includes(field.type) || field.dataset.dtype === "Number")
    return field.value === "" ? null : Number(field.value);
  return field.value;
}

/** `object` holds typed values under flat names. */
export class FormDataExtended extends FormData {
  constructor(form) {
    super(form);
    const fields = [...form.elements].filter((field) => field.name && !field.disabled && field.tagName !== "BUTTON");
    this.object = Object.fromEntries(fields.map((field) => [field.name, read(field, form)]));
  }
}
