const operations = document.getElementById("operations");

SwaggerUIBundle({
  domNode: operations,
  url: operations.dataset.schema,
  deepLinking: true,
  docExpansion: "none",
  defaultModelsExpandDepth: 0,
  // Otherwise the schema's address is sent to a validator on another host.
  validatorUrl: null,
});
