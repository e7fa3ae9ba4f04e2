// Offers the other language. The choice is a cookie, which the studio reads when the page loads.
export default function ({ data, parentElement }) {
  document.documentElement.lang = data.language === "zh" ? "zh-CN" : data.language;
  for (const [name, label] of Object.entries(data.labels)) document.documentElement.style.setProperty(`--${name}`, JSON.stringify(label));
  const button = parentElement.querySelector("button");
  Object.assign(button, { textContent: data.name, lang: data.other });
  button.onclick = () => {
    document.cookie = `${data.cookie}=${data.other}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  };
}
